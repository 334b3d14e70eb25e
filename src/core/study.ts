import { nanoid } from 'nanoid';
import { NO_FLOOD, type FloodEvidence } from './flood';
import type { LonLat, Position } from './geo';
import { NO_LIFELOG, type Lifelog } from './lifelog';
import type { Measurements } from './measurements';
import type { Words } from './messages';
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
  /** What their age counts from: the end of the newest hour that has every pollutant, or when the model was read. */
  asOf: number;
  /** The middle of the area that was read, to a tenth of a degree. 0.1.0 did not say, and read Tokyo. */
  area?: Position;
}

/**
 * Everything known about one place and period. It is immutable: an edit replaces the parts that it changes,
 * so storage, workers and queries can tell by identity what is new. Every part is made of JSON values, typed
 * arrays and blobs.
 */
export interface Study extends Measurements {
  id: string;
  name: string;
  /** Simulated and real values never share a study. */
  origin: 'simulated' | 'live' | 'own';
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
    id: nanoid(),
    origin: 'own',
    imports: [],
    edits: [],
    routes: [],
    lifelog: NO_LIFELOG,
    flood: NO_FLOOD,
    story: [],
    ...parts,
  };
}
