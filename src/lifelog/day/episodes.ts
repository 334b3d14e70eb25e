import { bisectLeft, bisectRight, mean, range } from 'd3';
import { durationsOf, gaitsOf, type Gait } from '../../air';
import { metresAlong, type LonLat, type Position } from '../../core/geo';
import { MINUTE } from '../../core/time';
import type { LabelledStay } from '../activities/label';
import { positionAt, type Fixes } from '../people/fixes';
import type { PersonTrack } from '../people/tracks';

export interface TimeSpan {
  start: number;
  end: number;
}

/** `cycle` is anything between a walk and a vehicle, so running too. */
export type Travel = 'walk' | 'cycle' | 'vehicle';

/** A part of a day: a stay, cut to the day, or a trip. The time between episodes was not recorded. */
export type Episode = TimeSpan &
  (
    | { stay: LabelledStay; travel?: undefined }
    | { stay?: undefined; travel: Travel; metres: number; path: LonLat[] }
  );

/** The middle of each recorded minute of a day, where the person was and how they moved, and what their own sensor read. */
export interface Minutes {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
  gait: Gait[];
  readings: ReturnType<PersonTrack['minutesIn']>;
}

export interface Day {
  episodes: Episode[];
  minutes: Minutes;
}

const MOST_PATH_POINTS = 400;
/** A trip is named for the fastest travel that takes this share of it. */
const NAMING_SHARE = 0.2;

function middlesOf({ start, end }: TimeSpan): number[] {
  return range(Math.round(start / MINUTE), Math.round(end / MINUTE)).map((minute) => (minute + 0.5) * MINUTE);
}

function tripOf(fixes: Fixes, span: TimeSpan, gaitAt: (time: number) => Gait): Episode {
  const [first, end] = [span.start, span.end].map((time) => bisectLeft(fixes.time, time));
  const own = range(first, end, Math.ceil((end - first + 1) / MOST_PATH_POINTS));
  const [from, to] = [span.start, span.end].map((time) => positionAt(fixes, time));
  const points = [from, ...own.map((fix) => ({ lat: fixes.lat[fix], lon: fixes.lon[fix] })), to];
  const path = points.flatMap((at): LonLat[] => (at ? [[at.lon, at.lat]] : []));
  const gaits = middlesOf(span).map(gaitAt);
  const takes = (...kinds: Gait[]): boolean => mean(gaits, (gait) => +kinds.includes(gait))! >= NAMING_SHARE;
  const travel = takes('vehicle') ? 'vehicle' : takes('run', 'cycle', 'vehicle') ? 'cycle' : 'walk';
  return { ...span, travel, path, metres: metresAlong(path).at(-1) ?? 0 };
}

/** The stretches of a span whose minutes were recorded. */
function recordedIn(span: TimeSpan, isRecorded: (middle: number) => boolean): TimeSpan[] {
  const recorded: TimeSpan[] = [];
  for (const middle of middlesOf(span).filter(isRecorded)) {
    const [start, end] = [Math.max(span.start, middle - MINUTE / 2), Math.min(span.end, middle + MINUTE / 2)];
    if (recorded.at(-1)?.end === start) recorded[recorded.length - 1].end = end;
    else recorded.push({ start, end });
  }
  return recorded;
}

export function dayOf({ fixes, minutesIn }: PersonTrack, stays: readonly LabelledStay[], day: TimeSpan): Day {
  const readings = minutesIn([day.start, day.end]);
  const gaitAt = gaitsOf(fixes);
  const held = durationsOf(fixes.time, fixes.lat);
  const lastFixBy = (time: number): number => bisectRight(fixes.time, time) - 1;
  const isFollowed = (time: number): boolean => {
    const last = lastFixBy(time);
    return positionAt(fixes, (fixes.time[last] + fixes.time[last + 1]) / 2) !== undefined;
  };
  /** Where the fixes stop, the last one stands for its interval as the last reading does. */
  const heldAt = (middle: number): Position | undefined => {
    const last = lastFixBy(middle + MINUTE / 2);
    const sensed = Object.values(readings).some((minutes) => minutes.has(middle));
    return sensed && middle - MINUTE / 2 < fixes.time[last] + held[last]
      ? { lat: fixes.lat[last], lon: fixes.lon[last] }
      : undefined;
  };
  const placeAt = (middle: number): Position | undefined =>
    isFollowed(middle) ? positionAt(fixes, middle) : heldAt(middle);

  const episodes: Episode[] = [];
  let now = day.start;
  const travelUntil = (until: number): void => {
    for (const span of recordedIn({ start: now, end: until }, (middle) => placeAt(middle) !== undefined)) {
      const before = episodes.at(-1);
      // With no later fix, nothing says that the person left.
      if (before?.stay && span.start - now < MINUTE && !middlesOf(span).some(isFollowed))
        before.end = span.end;
      else if (span.end - span.start > 2 * MINUTE) episodes.push(tripOf(fixes, span, gaitAt));
    }
  };
  for (const stay of stays.filter(({ start, end }) => start < day.end && end > day.start)) {
    const start = Math.max(stay.start, day.start);
    travelUntil(start);
    now = Math.min(stay.end, day.end);
    episodes.push({ start, end: now, stay });
  }
  travelUntil(day.end);

  const known = episodes.flatMap((episode) =>
    middlesOf(episode).map((time) => ({ time, at: episode.stay ?? placeAt(time)! })),
  );
  const minutes = {
    time: Float64Array.from(known, ({ time }) => time),
    lat: Float64Array.from(known, ({ at }) => at.lat),
    lon: Float64Array.from(known, ({ at }) => at.lon),
    gait: known.map(({ time }) => gaitAt(time)),
    readings,
  };
  return { episodes, minutes };
}
