// Noisy-OR fusion (Pearl 1988) of evidence that decays exponentially.
import { range } from 'd3';
import { planeAt, toLat, toLon, type LonLat } from '../../core/geo';
import type { Hazard } from '../../core/hazard';
import { memoise } from '../../core/memo';
import { DAY, HOUR } from '../../core/time';
import type { JoinedSighting, SeenArea } from './evidence';

/** Water that a satellite can see takes days to drain. What one photo shows may be gone in hours. */
const SCENE_HALF_LIFE = 2 * DAY;
const POST_HALF_LIFE = 12 * HOUR;
/** The probability of water that a scene has only just shown. */
const SCENE_TRUST = 0.9;
const CLOSED_FROM = 0.5;
const SUSPECTED_FROM = 0.15;
const REPORT_METRES = 75;

/** `quiet` is evidence that has aged away, or is still to come. */
export type Status = Hazard['severity'] | 'quiet';

/** What the evidence says at one instant. Both lists are in the order of the evidence. */
export interface Situation {
  areas: { status: Status; /** How many posts confirm it. */ confirmed: number }[];
  /** `confirms` a flooded area that the satellite saw, or else flags one that it missed. */
  reports: { status: Status; confirms: boolean }[];
  hazards: Hazard[];
}

/** Undated evidence does not age, because nothing says that its water has gone. */
function freshness(time: number | undefined, now: number, halfLife: number): number {
  if (time === undefined) return 1;
  return time > now ? 0 : 0.5 ** ((now - time) / halfLife);
}

const statusOf = (probability: number): Status =>
  probability >= CLOSED_FROM ? 'closed' : probability >= SUSPECTED_FROM ? 'suspected' : 'quiet';

function circleAround(sighting: JoinedSighting): LonLat[] {
  const plane = planeAt(sighting);
  return range(25).map((step) => {
    const angle = (2 * Math.PI * (step % 24)) / 24;
    return [toLon(plane, REPORT_METRES * Math.cos(angle)), toLat(plane, REPORT_METRES * Math.sin(angle))];
  });
}

let hazardCount = 0;

/** The same evidence gives the same objects, so that the router can keep what it has worked out about them. */
const hazardsOf = memoise((evidence: SeenArea | JoinedSighting): Record<Hazard['severity'], Hazard> => {
  const rings = 'rings' in evidence ? evidence.rings : [circleAround(evidence)];
  const hazard = { id: `flood-${++hazardCount}`, cause: 'flood', rings } as const;
  return { closed: { ...hazard, severity: 'closed' }, suspected: { ...hazard, severity: 'suspected' } };
});

/** The pieces of evidence count as independent, so a fresh post keeps an ageing scene's area closed. */
export function situationAt(
  areas: readonly SeenArea[],
  sightings: readonly JoinedSighting[],
  now: number,
): Situation {
  const seen = areas.map(({ time }) => SCENE_TRUST * freshness(time, now, SCENE_HALF_LIFE));
  const doubts = seen.map((probability) => 1 - probability);
  const confirmed = areas.map(() => 0);
  const hazards: Hazard[] = [];
  const reports = sightings.map((sighting) => {
    const probability = sighting.score * freshness(sighting.time, now, POST_HALF_LIFE);
    // One stranger's post closes nothing until the user has checked it.
    const status = statusOf(sighting.checked ? probability : Math.min(probability, SUSPECTED_FROM));
    const near = sighting.near.filter((area) => seen[area] > 0);
    if (status === 'quiet') return { status, confirms: near.length > 0 };
    for (const area of near)
      [doubts[area], confirmed[area]] = [doubts[area] * (1 - probability), confirmed[area] + 1];
    if (!sighting.inside.some((area) => seen[area] > 0)) hazards.push(hazardsOf(sighting)[status]);
    return { status, confirms: near.length > 0 };
  });
  const judged = areas.map((area, i) => {
    const status = statusOf(1 - doubts[i]);
    if (status !== 'quiet') hazards.push(hazardsOf(area)[status]);
    return { status, confirmed: confirmed[i] };
  });
  return { areas: judged, reports, hazards };
}
