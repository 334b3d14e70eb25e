import type { ActivityCorrection, DiaryStay, Photo } from '../../core/lifelog';
import type { TraceTable } from '../../core/readings';
import { DAY, dayNumber, fromWallClock, wallClock } from '../../core/time';
import { staysOf, type Labelling } from '../activities/label';
import { inTimeOrder, timeOfPhoto } from '../photos/stamp';
import type { StaySettings } from '../stays/stay';
import { tracksOf, type PersonTrack } from '../people/tracks';

export interface LifeInputs {
  traces: TraceTable;
  zone: string;
  corrections: ActivityCorrection[];
  training?: DiaryStay[];
  settings: StaySettings;
  /** By default, the first. */
  person?: string;
}

/** One person's whole record. */
export interface Life extends Labelling {
  /** Everybody who has positions. */
  people: string[];
  person: string;
  /** The first instant of each day with a fix. */
  days: number[];
}

const followed = (traces: TraceTable): PersonTrack[] =>
  tracksOf(traces).filter(({ fixes }) => fixes.time.length);

export function trackNamed(traces: TraceTable, name?: string): PersonTrack | undefined {
  const tracks = followed(traces);
  return tracks.find(({ person }) => person.name === name) ?? tracks[0];
}

/** The first instant of each day that any of these times falls in. */
export function daysWith(times: Iterable<number>, zone: string): number[] {
  const clock = wallClock(zone);
  const days = new Set<number>();
  for (const time of times) if (!Number.isNaN(time)) days.add(dayNumber(clock(time)));
  return [...days].sort((a, b) => a - b).map((day) => fromWallClock(day * DAY, zone));
}

export function lifeOf({ traces, zone, corrections, training, settings, person: name }: LifeInputs): Life {
  const track = trackNamed(traces, name);
  const person = track?.person ?? { name: '', traces: [] };
  return {
    ...staysOf(traces, person, { ...settings, zone, corrections, training }),
    people: followed(traces).map((other) => other.person.name),
    person: person.name,
    days: daysWith(track?.fixes.time ?? [], zone),
  };
}

const LEAST_TRACE_PHOTOS = 20;

/** A stream of photos that know their positions is a trace in itself. Undefined for a mere handful. */
export function traceOfPhotos(photos: readonly Photo[], zone: string): TraceTable | undefined {
  const stamps = photos.flatMap((photo) =>
    photo.position ? { ...photo.position, time: timeOfPhoto(photo, zone) } : [],
  );
  const fixes = inTimeOrder(stamps.filter(({ time }) => !Number.isNaN(time)));
  if (fixes.length < LEAST_TRACE_PHOTOS) return undefined;
  const [time, lat, lon] = (['time', 'lat', 'lon'] as const).map((name) =>
    Float64Array.from(fixes, (fix) => fix[name]),
  );
  return { traces: [{ id: 'photos', start: 0, end: fixes.length }], time, lat, lon, values: {} };
}
