import type { LonLat, Position } from './geo';
import type { Measure } from './measures';
import type { Pollutant } from './pollutants';

/** Measured columns by name, NaN where missing. Those of `Measure` are in `UNITS`; others are kept as they came. */
export type Columns = Partial<Record<Measure, Float32Array>> & Record<string, Float32Array | undefined>;

export function columnsOf(values: Columns): [name: string, column: Float32Array][] {
  return Object.entries(values).filter((entry): entry is [string, Float32Array] => !!entry[1]);
}

/** A column of words, such as tags: each row holds an index into `words`, whose first entry is ''. */
export interface WordColumn {
  words: string[];
  index: Uint32Array;
}

interface MeasuredRows {
  time: Float64Array;
  values: Columns;
  /** The units of columns that are not a `Measure`, where known. */
  units?: Record<string, string>;
  tags?: Record<string, WordColumn>;
}

export type StationKind = 'general' | 'roadside';

/** A station whose position is unknown has NaN for it. */
export interface Station extends Position {
  id: string;
  name: string;
  /** A romanised name, where `name` is Japanese. */
  englishName?: string;
  kind: StationKind;
}

/** A station may be placed differently by this many metres from row to row or file to file. */
export const STATION_DRIFT = 300;

/** Hourly readings, sorted by station and then time. `time` is the start of the hour. */
export interface StationTable extends MeasuredRows {
  sites: Station[];
  /** Each row's index into `sites`. */
  site: Uint32Array;
  /** The values are a coarse model's, so their agreeing with each other says nothing of their error. */
  modelled?: true;
  /** The stations of imported lists, which place readings that come without a position. */
  directory?: Station[];
}

/** One walk, ride or recording. Its rows are `start` up to `end`. */
export interface Trace {
  id: string;
  person?: string;
  /** The instrument that took it. A trace of positions alone may have none. */
  sensor?: string;
  /** The pollutants whose readings have been calibrated, and so stand for the air itself. */
  calibrated?: Pollutant[];
  /** The id of the study's route that it follows. */
  route?: string;
  start: number;
  end: number;
}

/** What a sensor is called where neither it nor its wearer is named. */
export const FIRST_SENSOR = 'sensor';

/** Personal readings, sorted by trace and then time. A row without a fix has NaN for its position. */
export interface TraceTable extends MeasuredRows {
  traces: Trace[];
  /** The values are estimates for where each fix was, and no sensor's. */
  modelled?: true;
  lat: Float64Array;
  lon: Float64Array;
}

const MOST_FIXES = 4000;

/** Evenly spaced positions of the traces, few enough to draw. */
export function sampleOfFixes({ lat, lon }: Pick<TraceTable, 'lat' | 'lon'>): LonLat[] {
  const fixes: LonLat[] = [];
  const stride = Math.max(1, lat.length / MOST_FIXES);
  for (let at = 0; at < lat.length; at += stride) {
    const row = Math.floor(at);
    if (!Number.isNaN(lat[row])) fixes.push([lon[row], lat[row]]);
  }
  return fixes;
}

/** All that a study has measured. */
export interface Observations {
  stations: StationTable;
  traces: TraceTable;
  zone: string;
}

export const NO_STATIONS: StationTable = {
  sites: [],
  site: new Uint32Array(),
  time: new Float64Array(),
  values: {},
};

export const NO_TRACES: TraceTable = {
  traces: [],
  time: new Float64Array(),
  lat: new Float64Array(),
  lon: new Float64Array(),
  values: {},
};
