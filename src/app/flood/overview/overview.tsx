import { extent } from 'd3';
import { Route } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { boundsOfLine, widen, type LonLat } from '../../../core/geo';
import { DAY } from '../../../core/time';
import { useFitMap } from '../../map/camera';
import { useClock } from '../../state/clock';
import { getParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { openView, timeParam } from '../../state/selection';
import { Timeline } from '../../timeline/timeline';
import { Button } from '../../ui/button';
import { Callout, Notes } from '../../ui/callout';
import { Disclosure, Headline } from '../../ui/content';
import { Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { uiText } from '../../ui/text';
import { FloodLayer } from '../../flooding/flood-layer';
import { FloodStatus } from '../../flooding/flood-status';
import { floodOnParam } from '../../flooding/params';
import { boundsOfScenes } from '../../../core/flood';
import { PostLayer } from '../posts/post-layer';
import { floodText } from '../../flooding/text';
import type { Flood } from '../../flooding/use-flood';
import { HazardMap } from './hazard-map';
import { PlaceTable } from './place-table';
import { placesOf } from './places';
import { overviewText as text } from './text';

/** By then all evidence has aged away. */
const AFTERMATH = 7 * DAY;
const MARGIN_METRES = 250;

export function FloodOverview({ flood }: { flood: Flood }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [time, setTime] = useClock();
  const [avoided, setAvoided] = useParam(floodOnParam);
  const { evidence, areas, sightings, situation, complete, running } = flood;
  const { scenes, posts, epoch, simulated } = evidence;
  const places = placesOf(flood);
  const closed = places.filter(({ status }) => status === 'closed').length;
  const [first, last] = useMemo(
    () => extent([...areas, ...sightings], (each) => each.time),
    [areas, sightings],
  );
  const focus = useMemo(
    () =>
      boundsOfLine([
        ...areas.flatMap(({ rings }) => rings[0]),
        ...sightings.map(({ lon, lat }): LonLat => [lon, lat]),
      ]),
    [areas, sightings],
  );
  useFitMap(complete ? (focus ? widen(focus, MARGIN_METRES) : boundsOfScenes(scenes)) : undefined);
  const current = useMemo(
    () => sightings.filter((_, i) => situation.reports[i].status !== 'quiet'),
    [sightings, situation],
  );

  const quiet = complete && !places.length;
  // A study that is opened after its flood has drained starts at the latest evidence, and not on an empty map.
  useEffect(() => {
    if (quiet && last !== undefined && getParam(timeParam) === undefined) setTime(epoch + last);
  }, [quiet, last, epoch, setTime]);
  const planRoute = (): void => {
    if (simulated) setAvoided(true);
    openView('route');
  };
  let title = t(running ? text.weighing : text.unfinished);
  if (quiet) title = t(text.quiet);
  else if (complete && closed) title = t(text.flooded, { count: closed, suspected: places.length - closed });
  else if (complete) title = t(text.onlySuspected, { count: places.length });
  return (
    <>
      <Headline title={title}>
        {t(text.asOf, { date: format.date(time), time: format.time(time) })} {quiet && t(text.quietLede)}
      </Headline>
      <Callout tone="warn">{t(floodText.unofficial)}</Callout>
      <FloodStatus flood={flood} />
      {quiet && last !== undefined && (
        <Button onClick={() => setTime(epoch + last)}>{t(text.toLatest)}</Button>
      )}
      {places.length > 0 && (
        <>
          <PlaceTable places={places} posts={posts} />
          <Button look="primary" icon={Route} onClick={planRoute}>
            {t(text.planRoute)}
          </Button>
        </>
      )}
      {areas.some((area) => area.time === undefined) && <p className="soft">{t(text.undatedScene)}</p>}
      {simulated && <Switch label={t(floodText.avoid)} value={avoided} onChange={setAvoided} />}
      <HazardMap />
      <Disclosure title={t(uiText.method)}>
        <Notes
          notes={[text.joinMethod, text.ageMethod, text.limitMethod, ...(simulated ? [text.demoMethod] : [])]}
        />
      </Disclosure>

      <FloodLayer hazards={situation.hazards} />
      <PostLayer points={current} label={t(text.postKey)} />
      {first !== undefined && <Timeline span={[epoch + first, epoch + last + AFTERMATH]} />}
    </>
  );
}
