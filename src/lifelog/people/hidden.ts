import { greatest, groups, sum } from 'd3';
import { METRES_PER_DEGREE, metresApart, type Position } from '../../core/geo';
import type { ActivityCorrection, DiaryStay, Photo } from '../../core/lifelog';
import type { TraceTable } from '../../core/readings';
import { dayNumber, HOUR, wallClock } from '../../core/time';
import { staysByPerson, type LabelledStay } from '../activities/label';
import { isOvernight } from '../activities/situations';
import { timeOfPhoto } from '../photos/stamp';
import type { StaySettings } from '../stays/stay';
import { fixAt, trustedFixes, type Fixes } from './fixes';
import { labelledPlaces } from './labels';

export const HOME_METRES = 300;

/** Why a place may be home, the surest sign first. */
export const HOME_SIGNS = ['labelled', 'slept', 'named', 'longest', 'ends', 'photos'] as const;
export type HomeSign = (typeof HOME_SIGNS)[number];

/** A circle that exports leave out. */
export interface HiddenPlace extends Position {
  radiusMetres: number;
  sign: HomeSign;
}

export interface HidingInputs {
  traces: TraceTable;
  zone: string;
  corrections: readonly ActivityCorrection[];
  training?: readonly DiaryStay[];
  settings: StaySettings;
  photos?: readonly Pick<Photo, 'position' | 'time' | 'wallTime'>[];
}

/** A recording that pauses for less than this at midnight has not ended its day. */
const SHORTEST_NIGHT_PAUSE = HOUR / 2;
/** Signs this near to each other are shown as one circle, which grows to hide all that each would. */
const ONE_PLACE_METRES = 100;

/** Where a recording starts and stops on each day. */
function dayEnds(fixes: Fixes, zone: string): Position[] {
  const { time } = fixes;
  const clock = wallClock(zone);
  const ends = time.length ? [0, time.length - 1] : [];
  for (let fix = 1; fix < time.length; fix++) {
    const paused = time[fix] - time[fix - 1] >= SHORTEST_NIGHT_PAUSE;
    if (paused && dayNumber(clock(time[fix])) > dayNumber(clock(time[fix - 1]))) ends.push(fix - 1, fix);
  }
  return ends.map((fix) => fixAt(fixes, fix));
}

/** One who works nights sleeps by day, at the place where most of their time is spent. */
function staysAtLongest(stays: readonly LabelledStay[]): LabelledStay[] {
  const places = groups(stays, ({ place }) => place).map(([, own]) => own);
  return greatest(places, (own) => sum(own, ({ start, end }) => end - start)) ?? [];
}

const isNear = (a: Position, b: Position, metres: number): boolean =>
  Math.abs(a.lat - b.lat) * METRES_PER_DEGREE <= metres && metresApart(a, b) <= metres;

/** With no trace to go by, a spot that is photographed on several days may be one's own window. */
function revisitedSpots(photos: NonNullable<HidingInputs['photos']>, zone: string): Position[] {
  const clock = wallClock(zone);
  const spots = photos.flatMap((photo) => {
    const time = timeOfPhoto(photo, zone);
    return photo.position && !Number.isNaN(time) ? { ...photo.position, day: dayNumber(clock(time)) } : [];
  });
  return spots.filter((spot) =>
    spots.some((other) => other.day !== spot.day && isNear(spot, other, ONE_PLACE_METRES)),
  );
}

/** Every place that may be anybody's home. No correction takes one away, since a wrong one would give it out. */
export function hiddenPlaces({
  traces,
  zone,
  corrections,
  training,
  settings,
  photos = [],
}: HidingInputs): HiddenPlace[] {
  const lessons = corrections.length || training ? [{}, { corrections, training }] : [{}];
  const lives = lessons.flatMap((lesson) =>
    staysByPerson(traces, { ...settings, zone, ...lesson }).map(({ stays }) => stays),
  );
  const stays = lives.flat();
  const isHome = ({ activity }: { activity: string }): boolean => activity === 'home';
  const signs: Record<HomeSign, Position[]> = {
    labelled: [
      ...labelledPlaces(traces, traces.traces).filter(isHome),
      ...corrections.filter(isHome).flatMap(({ position }) => position ?? []),
    ],
    slept: stays.filter(({ situation }) => isOvernight(situation)),
    named: stays.filter(isHome),
    longest: lives.flatMap(staysAtLongest),
    ends: traces.traces.flatMap((trace) => dayEnds(trustedFixes(traces, [trace]), zone)),
    photos: stays.length ? [] : revisitedSpots(photos, zone),
  };
  const places: HiddenPlace[] = [];
  for (const sign of HOME_SIGNS) {
    for (const at of signs[sign]) {
      const known = places.find((place) => isNear(place, at, ONE_PLACE_METRES));
      if (known) known.radiusMetres = Math.max(known.radiusMetres, HOME_METRES + metresApart(known, at));
      else places.push({ lat: at.lat, lon: at.lon, radiusMetres: HOME_METRES, sign });
    }
  }
  return places;
}

/** The test that an export puts every position to. */
export function outside(places: readonly HiddenPlace[]): (at: Position) => boolean {
  return (at) => !places.some((place) => isNear(place, at, place.radiusMetres));
}
