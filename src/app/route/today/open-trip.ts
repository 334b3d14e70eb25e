import { linkOf, restoreLink, useParams, type Texts } from '../../state/params';
import { aqiScaleParam, studyParam, timeParam, viewParam } from '../../state/selection';
import { streetsParam } from '../../streets/use-street-source';
import type { Pins } from '../ends/use-ends';
import * as params from '../params';

/** How the user travels, which carries over from one trip to the next. */
const KEPT = [
  studyParam,
  viewParam,
  aqiScaleParam,
  streetsParam,
  params.modeParam,
  params.weighingParam,
  params.sensitiveParam,
  params.detourParam,
  params.spreadParam,
];

/** Starts on a new trip, with nothing left of the last one. Without ends, the clock is let go too. */
export function openTrip(ends: Partial<Pins>, more: Texts = {}): void {
  const { texts } = useParams.getState();
  const pinned = (['from', 'to'] as const).flatMap((end) => [
    [end, params.endParams[end].write(ends[end]?.at)],
    [params.nameParams[end].name, ends[end]?.name],
  ]);
  const kept = [...KEPT, ...(ends.from ? [timeParam] : [])].map(({ name }) => [name, texts[name]]);
  restoreLink(linkOf({ ...Object.fromEntries([...kept, ...pinned]), ...more }));
}
