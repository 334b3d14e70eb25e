// What the library promises. Nothing here names an inner type, so those stay free to change.

/** A `File`, or a name with its content. */
export type InputFile = File | { name: string; data: Blob | Uint8Array };

export interface ReadOptions {
  /** The IANA zone of times that name none. */
  zone?: string;
  /** The unit of gases whose files give none. */
  gasUnit?: 'ppb' | 'ppm' | 'µg/m³';
}

/** Stations, traces and surveys, cleaned. It never changes, and only this library makes one. */
export interface Campaign {
  readonly zone: string;
  /** Names such as `pm25` and `no2`. */
  readonly pollutants: readonly string[];
  /** What was assumed, left out or calibrated, in English. */
  readonly notes: readonly string[];
  readonly simulated: boolean;
}

/** A street map. Only `readStreets` makes one. */
export interface Streets {
  readonly name: string;
}

export interface Point {
  lat: number;
  lon: number;
}

/** With the ends of its 90% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Prediction {
  /** By pollutant. Empty for a place that is too far from anything measured. */
  air: Record<string, Estimate>;
  /** Why the intervals are wider than usual, as `predict` names it on the command line. */
  cautions: string[];
}

export interface StreetSegment {
  name?: string;
  /** Longitudes and latitudes along it, or round it where it is a square. */
  line: [number, number][];
  passes: number;
  days: number;
  /** The typical reading. */
  value: number;
  /** Over the background. The interval is NaN where nothing was passed twice. */
  excess: Estimate;
}

export interface Trip {
  from: Point;
  /** Another place, or the length of a round trip. */
  to: Point | { metres: number };
  /** By default the last hour with readings. */
  time?: Date;
  mode?: 'walk' | 'run' | 'cycle';
}

export interface SuggestedRoute {
  /** What it is best at, such as `fastest` and `lowest-risk`. */
  roles: string[];
  recommended: boolean;
  /** Longitudes and latitudes. */
  line: [number, number][];
  metres: number;
  minutes: number;
  /** What is breathed in of each pollutant, and as `risk` of all weighed by their effect on health. */
  doses: Record<string, number>;
  /** The gain, how sure it is, and any caution, in English. */
  summary: string;
}
