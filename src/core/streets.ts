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

/** The standard deviations, in metres, of the Gaussian kernels that traffic is summed with. */
export const TRAFFIC_RANGES = { kerbTraffic: 12, nearTraffic: 40, blockTraffic: 130, districtTraffic: 450 };
export type TrafficRange = keyof typeof TRAFFIC_RANGES;

/**
 * What the streets are like at each of many positions. Every column is NaN where no street is known. Traffic is 1
 * on a lone primary road of two lanes, at every range.
 */
export interface StreetContext extends Record<TrafficRange, Float32Array> {
  /** Of the nearest street, as an index into `ROAD_CLASSES`. */
  roadClass: Float32Array;
  /** The same number for the same name; NaN for none. */
  street: Float32Array;
  ownTraffic: Float32Array;
  /** 1 in a tunnel that motor traffic uses. */
  tunnel: Float32Array;
  /** To the centre line of the nearest road of class secondary or above that is not in a tunnel, up to 1 km. */
  mainRoadMetres: Float32Array;
  /** That road's index into `ROAD_CLASSES`; NaN where there is none so near. */
  mainRoadClass: Float32Array;
  /** To the nearest place where two such roads meet, up to 1 km. */
  junctionMetres: Float32Array;
  /** How much `nearTraffic` rises over its own range, to the east and to the north. */
  trafficEast: Float32Array;
  trafficNorth: Float32Array;
  /** The share of the district's ground that is under the map's buildings. Parks and water lower it. */
  cover: Float32Array;
  /** The same as the length of its streets implies it: a low figure, for maps that show few buildings or none. */
  impliedCover: Float32Array;
  /** From 0 where a side is open, towards 1 between close walls. NaN without traffic or mapped buildings. */
  canyon: Float32Array;
}

export const STREET_COLUMNS = [
  ...(['roadClass', 'street', 'ownTraffic', 'tunnel'] as const),
  ...(['mainRoadMetres', 'mainRoadClass', 'junctionMetres', 'cover', 'impliedCover', 'canyon'] as const),
  ...([
    'kerbTraffic',
    'nearTraffic',
    'blockTraffic',
    'districtTraffic',
    'trafficEast',
    'trafficNorth',
  ] as const),
];

export function streetColumns(make: (name: keyof StreetContext) => Float32Array): StreetContext {
  return Object.fromEntries(STREET_COLUMNS.map((name) => [name, make(name)])) as Record<
    (typeof STREET_COLUMNS)[number],
    Float32Array
  >;
}

export const unknownStreets = (count: number): StreetContext =>
  streetColumns(() => new Float32Array(count).fill(NaN));

/** Positions with their street context. */
export interface StreetPoints {
  lat: Float64Array;
  lon: Float64Array;
  streets: StreetContext;
}
