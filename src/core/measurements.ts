import type { Pollutant } from './pollutants';
import type { StationTable, TraceTable } from './readings';
import type { SurveyTable } from './survey';

/** The readings of one table of a file, as they were read. Rows of one station or trace may be in many files. */
export interface RawFile {
  id: string;
  name: string;
  stations?: StationTable;
  traces?: TraceTable;
  survey?: SurveyTable;
  /** The ids of the earlier files that this one corrects. */
  replaces?: string[];
}

/** Files that were added in one step. */
export interface Import {
  id: string;
  name: string;
  /** When it was made, where that is known. */
  time?: number;
  files: RawFile[];
}

export const FLAG_REASONS = ['spike', 'flat', 'stuck', 'jump', 'drift'] as const;
export type FlagReason = (typeof FLAG_REASONS)[number];

export const CALIBRATION_METHODS = ['colocation', 'passes', 'published', 'factor'] as const;
export type CalibrationMethod = (typeof CALIBRATION_METHODS)[number];

/** A column of the sensor's other than the one being calibrated, such as its humidity. */
export interface Covariate {
  column: string;
  slope: number;
  /** Whether the term is multiplied by the reading, as when damp air swells particles. */
  scalesReading?: boolean;
  /** The term counts from here, and a row without the column is taken to be here. */
  centre: number;
  /** The column is clipped to this range, since a straight line holds only near where it was fitted. */
  range: [least: number, most: number];
}

/** How well a calibration did on hourly means beside its reference. */
export interface CalibrationFit {
  hours: number;
  days: number;
  /** The reference levels that the fit covers. */
  range: [least: number, most: number];
  rmseBefore: number;
  rmseAfter: number;
  /** Whether `rmseAfter` is of days that the fit had not seen. */
  heldOut: boolean;
}

/** How far a sensor's zero was from its usual place at some times. Before and after them it returns to that place. */
export interface ZeroDrift {
  times: number[];
  offsets: number[];
  /** The time constant of that return, in milliseconds. */
  memory: number;
}

/** The air is `slope` × the reading + `intercept` + the covariates' terms + the drift, and never below zero. */
export interface Calibration {
  method: CalibrationMethod;
  slope: number;
  intercept: number;
  covariates: Covariate[];
  drift?: ZeroDrift;
  fit?: CalibrationFit;
}

export const ROW_TESTS = ['is', 'isNot', 'above', 'below'] as const;
export type RowTest = (typeof ROW_TESTS)[number];

export type TableName = 'stations' | 'traces';

/** One step of cleaning. Where two set the same thing, the later holds; taking an edit away undoes it. */
export type Edit =
  /** A sensor is removed through its traces, so that those imported later are not. */
  | { kind: 'remove'; what: 'import' | 'trace' | 'station' | 'survey'; ids: string[]; sensor?: string }
  /** Seconds off the ends of one trace, or of every trace. */
  | { kind: 'trim'; trace?: string; head: number; tail: number }
  | { kind: 'exclude'; table: TableName; column: string; test: RowTest; value: string | number }
  /** The sensor shows the air of so many seconds before. */
  | { kind: 'lag'; sensor: string; seconds: number }
  | { kind: 'assign'; traces: string[]; sensor: string }
  | { kind: 'person'; traces: string[]; person: string }
  /** Whether what is flagged for a reason stays in, for one station or trace or for all. */
  | { kind: 'keep'; reason: FlagReason; owner?: string; keep: boolean }
  | { kind: 'calibrate'; sensor: string; pollutant: Pollutant; calibration: Calibration }
  | { kind: 'zone'; zone: string };

/** Raw readings, which never change, and the edits to them. `readingsOf` puts the two together. */
export interface Measurements {
  imports: Import[];
  edits: Edit[];
  /** The zone that the imports were found to be in. An edit may choose another. */
  zone: string;
}

/** Readings that come from no file, such as a simulator's or a service's. */
export function importOf(name: string, tables: Pick<RawFile, TableName>): Import {
  return { id: name, name, files: [{ id: name, name, ...tables }] };
}
