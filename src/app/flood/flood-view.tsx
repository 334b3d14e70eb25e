import { useEffect, type ReactNode } from 'react';
import type { Bounds } from '../../core/geo';
import { useFitMap } from '../map/camera';
import { StudyOutline } from '../readings/study-outline';
import { useClock } from '../state/clock';
import { getParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { DEMO_ID } from '../state/selection';
import { openStudy } from '../studies/open';
import { Button } from '../ui/button';
import { Callout, Notes } from '../ui/callout';
import { Headline, Section } from '../ui/content';
import { Segmented } from '../ui/fields';
import { AddButton } from './add-button';
import './flood.css';
import { FloodStatus } from '../flooding/flood-status';
import { HazardMap } from './overview/hazard-map';
import { FloodOverview } from './overview/overview';
import { FLOOD_TABS, floodAtParam, floodOnParam, floodTabParam } from '../flooding/params';
import { PostsTab } from './posts/posts-tab';
import { SatelliteTab } from './satellite/satellite-tab';
import { floodText as text } from '../flooding/text';
import { useFlood, type Flood } from '../flooding/use-flood';

const SUMIDA: Bounds = [139.779, 35.68, 139.799, 35.695];

export default function FloodView(): ReactNode {
  const t = useText();
  const [time] = useClock();
  const [switchedOnAt, pin] = useParam(floodAtParam);
  const [chosen, choose] = useParam(floodTabParam);
  const flood = useFlood(time, { showDemo: true });
  const { scenes, posts, simulated } = flood.evidence;

  // The demo's flood happens when the view opens. Pinning it lets the timeline age it, and only routes keep it so.
  useEffect(() => {
    if (simulated && switchedOnAt === undefined) pin(time);
  }, [simulated, switchedOnAt, pin, time]);
  useEffect(
    () => () => {
      if (!getParam(floodOnParam)) pin(undefined);
    },
    [pin],
  );

  if (!scenes.length && !posts.length) return <NoEvidence flood={flood} />;
  const available = { now: true, satellite: scenes.length > 0, posts: posts.length > 0 };
  const tab = available[chosen] ? chosen : 'now';
  const Tab = { now: FloodOverview, satellite: SatelliteTab, posts: PostsTab }[tab];
  return (
    <>
      <Segmented
        tabs
        label={t(text.tabs)}
        value={tab}
        onChange={choose}
        options={FLOOD_TABS.map((value) => ({ value, label: t(text[value]), disabled: !available[value] }))}
      />
      <Tab flood={flood} />
      <AddButton />
    </>
  );
}

function NoEvidence({ flood }: { flood: Flood }): ReactNode {
  const t = useText();
  useFitMap(flood.evidence.simulated ? SUMIDA : undefined);
  return (
    <>
      <Headline title={t(text.emptyTitle)}>{t(text.emptyLede)}</Headline>
      <FloodStatus flood={flood} />
      <HazardMap />
      <Callout tone="warn">{t(text.unofficial)}</Callout>
      <Section title={t(text.ownFiles)}>
        <Notes notes={[text.sceneFiles, text.postFiles, text.ownStudy]} />
        <AddButton />
      </Section>
      {!flood.evidence.simulated && (
        <Button look="quiet" onClick={() => openStudy(DEMO_ID)}>
          {t(text.toDemo)}
        </Button>
      )}
      {!flood.evidence.simulated && <StudyOutline />}
    </>
  );
}
