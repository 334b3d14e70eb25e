import { NO_FLOOD, type FloodEvidence } from './flood';
import type { LonLat } from './geo';
import { NO_LIFELOG, type Lifelog } from './lifelog';
import type { Words } from './messages';
import { NO_STATIONS, NO_TRACES, type StationTable, type TraceTable } from './readings';
import type { StreetFile, StudyStreets } from './streets';

/** A course that is walked again and again. */
export interface StudyRoute {
  id: string;
  name: Words;
  points: LonLat[];
}

/** A saved state of the app with its caption. */
export interface StoryStep {
  id: string;
  title: Words;
  caption: Words;
  /** The query of a link to that state. */
  link: string;
}

/** Where the stations' values in a live study came from. */
export interface LiveOrigin {
  /** With `model`, the stations are points of a coarse model, and their last hours a forecast. */
  source: 'aeros' | 'model';
  /** What their age counts from: the end of the newest measured hour, or when the model was read. */
  asOf: number;
}

/**
 * Everything known about one place and period. It is immutable: an edit replaces the parts that it changes,
 * so storage, workers and queries can tell by identity what is new. Every part is made of JSON values, typed
 * arrays and blobs.
 */
export interface Study {
  id: string;
  name: string;
  /** Simulated and real values never share a study. */
  origin: 'simulated' | 'live' | 'own';
  zone: string;
  stations: StationTable;
  traces: TraceTable;
  routes: StudyRoute[];
  streets?: StudyStreets;
  streetFile?: StreetFile;
  live?: LiveOrigin;
  lifelog: Lifelog;
  flood: FloodEvidence;
  story: StoryStep[];
}

export function newStudy(parts: Pick<Study, 'name' | 'zone'> & Partial<Study>): Study {
  return {
    id: crypto.randomUUID(),
    origin: 'own',
    stations: NO_STATIONS,
    traces: NO_TRACES,
    routes: [],
    lifelog: NO_LIFELOG,
    flood: NO_FLOOD,
    story: [],
    ...parts,
  };
}
