import { useEffect, useState } from 'react';
import { metresApart, widen, within, type Position } from '../../../core/geo';
import { MINUTE } from '../../../core/time';
import { viaAhead, type Itinerary } from '../../../routing';
import { useJob } from '../../jobs/use-job';
import { useClock } from '../../state/clock';
import { useNow } from '../../state/now';
import { useStudy } from '../../state/study';
import { useDirections } from '../details/use-directions';
import { useDetour } from '../use-plan';
import { useSetting } from '../use-setting';
import { routingWorker } from '../worker';
import { changeWalk, guideOf, VAGUE_METRES, withGuide, type Walk } from './walk';

/** The streets that were read for a trip reach this far beyond it. */
const REACH_METRES = 1000;
/** Somebody who stands in a square, off every street, is not given one new route after another. */
const MOVED_METRES = 50;

const isFresh = (at: Position, last?: Position): boolean => !last || metresApart(at, last) > MOVED_METRES;

/** The rest of the trip from where she has strayed to. Undefined while she has not. */
function restOf({ guide, fix, progress, area, keepsToLine }: Walk): Itinerary | undefined {
  if (!fix || !progress?.offRoute || (fix.accuracy ?? 0) > VAGUE_METRES) return undefined;
  if (!within(widen(area, REACH_METRES), fix.lat, fix.lon)) return undefined;
  const [lon, lat] = guide.line[guide.line.length - 1];
  const via = keepsToLine ? viaAhead(guide.line, progress.metres) : [];
  return { from: { lat: fix.lat, lon: fix.lon }, to: { lat, lon }, via };
}

/** Gives the walk a new route when she strays, of the same kind as the one that she chose. */
export function useReplan(walk: Walk): { replanning: boolean; error: Error | null } {
  const [clock] = useClock();
  const now = useNow(15 * MINUTE);
  const detour = useDetour();
  const { setting, hazards, model, streets } = useSetting(
    walk.area,
    useStudy().origin === 'live' ? now : clock,
  );
  const rest = restOf(walk);
  const [asked, ask] = useState<Itinerary>();
  const ready = asked && setting && hazards && !model.running;
  const job = useJob(
    routingWorker,
    'plan',
    ready ? { ...setting, ...asked, mode: walk.mode, hazards, detour } : undefined,
    {
      cache: false,
    },
  );
  if (asked && (!walk.progress?.offRoute || asked.from === walk.replannedAt)) ask(undefined);
  const answered = !asked || job.error;
  if (rest && answered && isFresh(rest.from, asked?.from ?? walk.replannedAt)) ask(rest);

  const { suggestions = [], recommended = 0 } = job.data ?? {};
  const route =
    suggestions.find(({ roles }) => roles.includes(walk.guide.roles[0])) ?? suggestions.at(recommended);
  const directions = useDirections(setting?.graph, route);
  useEffect(() => {
    if (!route || !directions || !asked) return;
    changeWalk((before) => withGuide(before, guideOf(route, directions), asked.from));
  }, [route, directions, asked]);
  const error = asked ? (job.error ?? streets.error) : null;
  return { replanning: !!asked && !error, error };
}
