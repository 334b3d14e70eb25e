import { bisectLeft, pairs, quantile, range } from 'd3';
import { metresAlong, metresApart, type LonLat, type Position } from '../../core/geo';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import { MINUTE } from '../../core/time';
import type { LabelledStay } from '../activities/label';
import { positionAt, type Fixes } from '../stays/fixes';
import type { Track } from '../stays/tracks';

export interface Span {
  start: number;
  end: number;
}

/** `cycle` is anything between a walk and a vehicle, so running too. */
export type Travel = 'walk' | 'cycle' | 'vehicle';

/** A part of a day: a stay, cut to the day, or a trip. The time between episodes was not recorded. */
export type Episode = Span &
  (
    | { stay: LabelledStay; travel?: undefined }
    | { stay?: undefined; travel: Travel; metres: number; path: LonLat[] }
  );

/** The middle of each recorded minute of a day, where the person was, and what their own sensor read. */
export interface Minutes {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  readings: Record<Pollutant, Float32Array>;
}

export interface Day {
  episodes: Episode[];
  minutes: Minutes;
}

const MOST_PATH_POINTS = 400;
/** In metres a minute: 7.5 and 30 km/h. */
const [FASTEST_WALK, FASTEST_CYCLE] = [125, 500];

function middlesOf({ start, end }: Span): number[] {
  return range(Math.round(start / MINUTE), Math.round(end / MINUTE)).map((minute) => (minute + 0.5) * MINUTE);
}

function tripOf(fixes: Fixes, span: Span): Episode {
  const [first, end] = [span.start, span.end].map((time) => bisectLeft(fixes.time, time));
  const own = range(first, end, Math.ceil((end - first + 1) / MOST_PATH_POINTS));
  const [from, to] = [span.start, span.end].map((time) => positionAt(fixes, time));
  const points = [from, ...own.map((fix) => ({ lat: fixes.lat[fix], lon: fixes.lon[fix] })), to];
  const path = points.flatMap((at): LonLat[] => (at ? [[at.lon, at.lat]] : []));
  const steps = pairs(
    middlesOf(span).flatMap((time) => positionAt(fixes, time) ?? []),
    metresApart,
  );
  const pace = quantile(steps, 0.8) ?? 0;
  // Moving faster than a walk with next to no fixes is a ride underground.
  const unseen = own.length < steps.length / 3;
  let travel: Travel = 'walk';
  if (pace > FASTEST_WALK) travel = pace > FASTEST_CYCLE || unseen ? 'vehicle' : 'cycle';
  return { ...span, travel, path, metres: metresAlong(path).at(-1) ?? 0 };
}

/** The stretches of a span in which the position is known. */
function tripsIn(fixes: Fixes, span: Span): Episode[] {
  const recorded: Span[] = [];
  for (const middle of middlesOf(span).filter((time) => positionAt(fixes, time))) {
    const [start, end] = [Math.max(span.start, middle - MINUTE / 2), Math.min(span.end, middle + MINUTE / 2)];
    if (recorded.at(-1)?.end === start) recorded[recorded.length - 1].end = end;
    else recorded.push({ start, end });
  }
  return recorded.filter(({ start, end }) => end - start > 2 * MINUTE).map((own) => tripOf(fixes, own));
}

export function dayOf({ fixes, readingAt }: Track, stays: readonly LabelledStay[], day: Span): Day {
  const episodes: Episode[] = [];
  let now = day.start;
  for (const stay of stays.filter(({ start, end }) => start < day.end && end > day.start)) {
    const start = Math.max(stay.start, day.start);
    episodes.push(...tripsIn(fixes, { start: now, end: start }));
    now = Math.min(stay.end, day.end);
    episodes.push({ start, end: now, stay });
  }
  episodes.push(...tripsIn(fixes, { start: now, end: day.end }));

  const known = episodes.flatMap((episode) =>
    middlesOf(episode).map((time) => ({ time, at: (episode.stay ?? positionAt(fixes, time)) as Position })),
  );
  const readings = POLLUTANTS.map((pollutant) => [
    pollutant,
    Float32Array.from(known, ({ time }) => readingAt(pollutant, time)),
  ]);
  const minutes = {
    time: Float64Array.from(known, ({ time }) => time),
    lat: Float64Array.from(known, ({ at }) => at.lat),
    lon: Float64Array.from(known, ({ at }) => at.lon),
    readings: Object.fromEntries(readings) as Minutes['readings'],
  };
  return { episodes, minutes };
}
