import { min } from 'd3';
import type { ReactNode } from 'react';
import type { RouteWords } from '../../routing';
import { FloodStatus } from '../flooding/flood-status';
import { floodText } from '../flooding/text';
import type { Flood } from '../flooding/use-flood';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { useFormat } from '../ui/format';
import { uiText } from '../ui/text';
import { routeText as text } from './text';
import type { Departure } from './use-departure';

interface HazardNoticesProps {
  flood: Flood;
  time: number;
  words?: RouteWords;
}

/** What the chosen route avoids or enters, or that a flood is known but not at this time. */
export function HazardNotices({ flood, time, words }: HazardNoticesProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { areas, sightings, situation, evidence, complete } = flood;
  const first = evidence.epoch + (min([...areas, ...sightings], (seen) => seen.time) ?? NaN);
  return (
    <>
      {words?.avoids.map((said) => (
        <Callout key={said.code} tone="good">
          {t(said)}
        </Callout>
      ))}
      {words?.enters.map((said) => (
        <Callout key={said.code} tone="warn">
          {t(said)}
        </Callout>
      ))}
      {situation.hazards.length > 0 && <p className="soft">{t(floodText.unofficial)}</p>}
      {complete && !situation.hazards.length && !Number.isNaN(first) && (
        <Callout tone="warn">
          {t(text.floodOtherTime, { time: format.dateTime(time), first: format.dateTime(first) })}
        </Callout>
      )}
      <FloodStatus flood={flood} />
    </>
  );
}

export function HeldNotice({ time, release }: Departure): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    release && (
      <Callout actions={<Button onClick={release}>{t(uiText.now)}</Button>}>
        {t(text.held, { time: format.dateTime(time) })}
      </Callout>
    )
  );
}
