import * as z from 'zod/mini';
import { ACTIVITIES } from '../core/lifelog';
import type { RawFile } from '../core/measurements';
import { Problem } from '../core/problem';
import { NO_STATIONS, NO_TRACES } from '../core/readings';
import type { Study } from '../core/study';
import { wallClock } from '../core/time';
import { storageText } from './text';

const words = z.object({ en: z.string(), ja: z.string() });
const doubles = z.instanceof(Float64Array);
const coordinate = z.union([z.number(), z.nan()]);
const values = z.record(z.string(), z.optional(z.instanceof(Float32Array)));
const measures = z.object({ look: z.instanceof(Uint8Array), haze: z.instanceof(Float32Array) });

const tables = z.partial(
  z.object({
    stations: z.object({
      sites: z.array(z.object({ id: z.string(), name: z.string(), lat: coordinate, lon: coordinate })),
      site: z.instanceof(Uint32Array),
      time: doubles,
      values,
    }),
    traces: z.object({
      traces: z.array(z.object({ id: z.string(), start: z.number(), end: z.number() })),
      time: doubles,
      lat: doubles,
      lon: doubles,
      values,
    }),
  }),
);

const shape = z.object({
  id: z.string(),
  name: z.string(),
  origin: z.enum(['simulated', 'live', 'own']),
  zone: z.string(),
  imports: z.array(z.object({ id: z.string(), name: z.string(), files: z.array(tables) })),
  edits: z.array(z.object({ kind: z.string() })),
  routes: z.array(z.object({ id: z.string(), name: words, points: z.array(z.unknown()) })),
  lifelog: z.object({
    photos: z.array(
      z.union([
        z.object({ id: z.string(), picture: z.instanceof(Blob), measures }),
        z.object({ id: z.string(), scene: z.object({}) }),
      ]),
    ),
    labels: z.record(z.string(), z.object({})),
    corrections: z.array(z.object({ time: z.number(), activity: z.enum(ACTIVITIES) })),
    contributions: z.array(
      z.object({ time: z.number(), lat: z.number(), lon: z.number(), pm25: z.number() }),
    ),
  }),
  flood: z.object({ scenes: z.array(z.object({})), posts: z.array(z.object({})) }),
  story: z.array(z.object({ id: z.string(), title: words, caption: words, link: z.string() })),
});

function columnsAgree({ stations = NO_STATIONS, traces = NO_TRACES }: RawFile): boolean {
  const allAsLong = (time: Float64Array, columns: (ArrayLike<number> | undefined)[]): boolean =>
    columns.every((column) => !column || column.length === time.length);
  return (
    allAsLong(stations.time, [stations.site, ...Object.values(stations.values)]) &&
    allAsLong(traces.time, [traces.lat, traces.lon, ...Object.values(traces.values)]) &&
    traces.traces.every(({ end }) => end <= traces.time.length)
  );
}

/** Refuses what would break the views, before any of them sees it. */
export function checkStudy(stored: unknown): Study {
  try {
    shape.parse(stored);
    const study = stored as Study;
    // This throws for a zone that does not exist.
    wallClock(study.zone)(0);
    if (study.imports.every(({ files }) => files.every(columnsAgree))) return study;
  } catch {
    // Every way of being malformed gets the one message below.
  }
  throw new Problem(storageText.damaged);
}
