import * as z from 'zod/mini';
import { array, boolean, object, optional } from 'zod/mini';
import { SPECTRAL_BANDS } from '../core/flood';
import { ACTIVITIES, PHOTO_TAGS } from '../core/lifelog';
import { CALIBRATION_METHODS, FLAG_REASONS, ROW_TESTS } from '../core/measurements';
import type { StationTable, TraceTable } from '../core/readings';
import type { Study } from '../core/study';
import { streets, surveyTable } from './schema-streets';
import {
  blob,
  columnName,
  doubles,
  figure,
  finite,
  index,
  indices,
  instant,
  isInstant,
  latitude,
  lonLat,
  pollutant,
  position,
  range,
  singles,
  text,
  words,
  zone,
} from './schema-values';

const allBelow = (column: Uint32Array, limit: number): boolean => column.every((value) => value < limit);

const wordColumn = object({ words: array(text), index: indices }).check(
  z.refine((column) => allBelow(column.index, column.words.length)),
);

const measuredRows = {
  time: doubles.check(z.refine((times) => times.every(isInstant))),
  values: z.record(text, optional(singles)),
  units: optional(z.record(text, text)),
  tags: optional(z.record(text, wordColumn)),
};

function columnsAgree(table: StationTable | TraceTable): boolean {
  return [
    ...('site' in table ? [table.site] : [table.lat, table.lon]),
    ...Object.values(table.values),
    ...Object.values(table.tags ?? {}).map((tag) => tag.index),
  ].every((column) => !column || column.length === table.time.length);
}

/** Every row belongs to one trace, and no trace is empty. */
const tracesCoverRows = ({ traces, time }: TraceTable): boolean =>
  traces.every(({ start, end }, at) => start === (traces[at - 1]?.end ?? 0) && start < end) &&
  (traces.at(-1)?.end ?? 0) === time.length;

const station = object({
  id: text,
  name: text,
  englishName: optional(text),
  kind: z.enum(['general', 'roadside']),
  lat: z.union([latitude, z.nan()]),
  lon: z.union([finite, z.nan()]),
});

const stationTable = object({
  ...measuredRows,
  sites: array(station),
  site: indices,
  modelled: optional(z.literal(true)),
  directory: optional(array(station)),
}).check(z.refine((table) => columnsAgree(table) && allBelow(table.site, table.sites.length)));

const trace = object({
  id: text,
  person: optional(text),
  sensor: optional(text),
  calibrated: optional(array(pollutant)),
  route: optional(text),
  start: index,
  end: index,
});

const traceTable = object({
  ...measuredRows,
  traces: array(trace),
  lat: doubles,
  lon: doubles,
  modelled: optional(z.literal(true)),
}).check(z.refine((table) => columnsAgree(table) && tracesCoverRows(table)));

const rawFile = object({
  id: text,
  name: text,
  stations: optional(stationTable),
  traces: optional(traceTable),
  survey: optional(surveyTable),
  replaces: optional(array(text)),
});

const calibration = object({
  method: z.enum(CALIBRATION_METHODS),
  slope: finite,
  intercept: finite,
  covariates: array(
    object({ column: columnName, slope: finite, scalesReading: optional(boolean()), centre: finite, range }),
  ),
  drift: optional(
    object({ times: array(finite), offsets: array(finite), memory: figure }).check(
      z.refine(({ times, offsets }) => times.length === offsets.length),
    ),
  ),
  fit: optional(
    object({ hours: figure, days: figure, range, rmseBefore: figure, rmseAfter: figure, heldOut: boolean() }),
  ),
});

const edit = z.discriminatedUnion('kind', [
  object({
    kind: z.literal('remove'),
    what: z.enum(['import', 'trace', 'station', 'survey']),
    ids: array(text),
    sensor: optional(text),
  }),
  object({ kind: z.literal('trim'), trace: optional(text), head: finite, tail: finite }),
  object({
    kind: z.literal('exclude'),
    table: z.enum(['stations', 'traces']),
    column: columnName,
    test: z.enum(ROW_TESTS),
    value: z.union([text, finite]),
  }),
  object({ kind: z.literal('lag'), sensor: text, seconds: finite.check(z.gte(-1e9), z.lte(1e9)) }),
  object({ kind: z.literal('assign'), traces: array(text), sensor: text }),
  object({ kind: z.literal('person'), traces: array(text), person: text }),
  object({ kind: z.literal('keep'), reason: z.enum(FLAG_REASONS), owner: optional(text), keep: boolean() }),
  object({ kind: z.literal('calibrate'), sensor: text, pollutant, calibration }),
  object({ kind: z.literal('zone'), zone }),
]);

const photo = object({
  id: text,
  name: text,
  time: optional(instant),
  wallTime: optional(instant),
  timeTyped: optional(boolean()),
  position: optional(object(position)),
  picture: optional(blob),
  measures: optional(
    object({ look: z.custom<Uint8Array>((value) => value instanceof Uint8Array), haze: singles }),
  ),
  scene: optional(object({ setting: text, seed: finite, pm25: figure, sunHeight: finite, cloud: figure })),
}).check(z.refine(({ picture, measures, scene }) => scene ?? (picture && measures)));

const photoTags = array(z.enum(PHOTO_TAGS));

const label = object({
  tags: optional(photoTags),
  note: optional(text),
  position: optional(object(position)),
  pm25: optional(figure),
  contributed: optional(boolean()),
  startsEvent: optional(boolean()),
});

const lifelog = object({
  photos: array(photo),
  labels: z.record(text, label),
  corrections: array(
    object({ time: instant, position: optional(object(position)), activity: z.enum(ACTIVITIES) }),
  ),
  contributions: array(
    object({
      ...position,
      id: text,
      time: instant,
      pm25: finite,
      logSpread: finite,
      tags: photoTags,
      note: text,
    }),
  ),
  training: optional(
    object({
      name: text,
      stays: array(object({ startMinute: finite, minutes: finite, activity: z.enum(ACTIVITIES) })),
    }),
  ),
  diary: optional(traceTable),
});

const scene = object({
  id: text,
  name: text,
  file: blob,
  grid: object({
    width: index,
    height: index,
    placement: optional(
      object({ epsg: figure, transform: z.tuple([figure, figure, figure, figure, figure, figure]) }),
    ),
  }),
  corners: optional(array(lonLat).check(z.length(4))),
  bandNames: array(text),
  bands: z.record(z.enum(SPECTRAL_BANDS), index),
  bandsUnsure: optional(boolean()),
  scaling: optional(object({ scale: figure, offset: figure })),
  noData: optional(figure),
  time: optional(instant),
  truth: optional(blob),
  strokes: array(
    object({
      water: boolean(),
      radius: finite,
      points: array(z.tuple([finite, finite])).check(z.minLength(1)),
      spreads: optional(index),
    }),
  ),
  earlier: optional(text),
}).check(z.refine(({ bands, bandNames }) => Object.values(bands).every((band) => band < bandNames.length)));

const post = object({
  id: text,
  title: text,
  description: text,
  tags: array(text),
  author: optional(text),
  licence: optional(text),
  time: optional(instant),
  lat: optional(latitude),
  lon: optional(finite),
  photo: optional(blob),
  label: optional(boolean()),
  mark: optional(boolean()),
}).check(z.refine(({ lat, lon }) => (lat === undefined) === (lon === undefined)));

/** All that the views rely on in a study: its type, and the lengths and bounds that a type cannot state. */
export const studySchema = object({
  id: text,
  name: text,
  origin: z.enum(['simulated', 'live', 'own']),
  zone,
  imports: array(object({ id: text, name: text, time: optional(instant), files: array(rawFile) })),
  edits: array(edit),
  routes: array(object({ id: text, name: words, points: array(lonLat).check(z.minLength(2)) })),
  streets: optional(streets),
  streetFile: optional(
    object({ name: text, data: blob, bounds: z.tuple([finite, finite, finite, finite]), tiled: boolean() }),
  ),
  live: optional(
    object({ source: z.enum(['aeros', 'model']), asOf: instant, area: optional(object(position)) }),
  ),
  lifelog,
  flood: object({ scenes: array(scene), posts: array(post) }),
  story: array(object({ id: text, title: words, caption: words, link: text })),
});

/** With every optional field made a required one, since assignability overlooks one that is missing. */
type Spelt<Value> = Value extends Blob | ArrayBufferView
  ? Value
  : Value extends unknown[]
    ? { [At in keyof Value]: Spelt<Value[At]> }
    : Value extends object
      ? string extends keyof Value
        ? Record<string, Spelt<Value[string & keyof Value]>>
        : { [Key in keyof Required<Value>]: Spelt<Value[Key]> }
      : Value;

type Within<Narrow extends Wide, Wide> = Narrow;
type Checked = Spelt<z.infer<typeof studySchema>>;

/** Does not compile once the schema and `Study` differ. A change of shape also needs a step in migrations.ts. */
export type SchemaIsStudy = [Within<Checked, Spelt<Study>>, Within<Spelt<Study>, Checked>];
