import type { Bounds, LonLat, Position } from './geo';
import type { Words } from './messages';

/** From the busiest to the quietest. Columns hold an index into this list. */
export const ROAD_CLASSES = [
  'motorway',
  'trunk',
  'primary',
  'secondary',
  'tertiary',
  'minor',
  'service',
  'path',
  'steps',
] as const;
export type RoadClass = (typeof ROAD_CLASSES)[number];

/** A street as a line. Lines that share a point meet there. */
export interface StreetLine {
  points: LonLat[];
  roadClass: RoadClass;
  name?: Words;
  foot: boolean;
  bicycle: boolean;
  /** Cycling is allowed only in the order of the points. */
  oneWay?: boolean;
  structure?: 'bridge' | 'tunnel';
  /** Of motor traffic in both directions together, where the map says. */
  lanes?: number;
}

/** Somewhere that can be searched for. */
export interface Place extends Position {
  name: Words;
  kana?: string;
  kind: 'station' | 'district' | 'park' | 'landmark' | 'junction' | 'street';
}

/** The streets that a study brings with it. */
export interface StudyStreets {
  /** Drawn for the demo, not surveyed. */
  sketch: boolean;
  lines: StreetLine[];
  places: Place[];
}

/** PMTiles, an .osm.pbf or GeoJSON that the user added, kept as it came. */
export interface StreetFile {
  name: string;
  data: Blob;
  bounds: Bounds;
  /** Whether it is read a tile at a time. */
  tiled: boolean;
}

/** What the streets are like at each of many positions. */
export interface StreetContext {
  /** Of the nearest street, as an index into `ROAD_CLASSES`; NaN where no street is known. */
  roadClass: Float32Array;
  /** To the centre line of the nearest road of class secondary or above that is not in a tunnel. */
  mainRoadMetres: Float32Array;
  /** That road's index into `ROAD_CLASSES`. */
  mainRoadClass: Float32Array;
  /** To the nearest place where two such roads meet. */
  junctionMetres: Float32Array;
}
