import type { Position } from '../../core/geo';

export interface Circle extends Position {
  /** Holds nearly all the fixes. */
  radiusMetres: number;
  /** How far out the centre may be. Fixes that agree can still share an error, which their accuracy bounds. */
  doubtMetres: number;
}

export interface StayPoint extends Circle {
  start: number;
  end: number;
}

export interface Stay extends StayPoint {
  /** Counts from 0, in the order of first visits. */
  place: number;
}

export const STAY_METHODS = ['robust', 'anchor'] as const;

export interface StaySettings {
  /** `anchor` is the plain sliding rule, as in trackintel. */
  method: (typeof STAY_METHODS)[number];
  metres: number;
  minutes: number;
}

export const DEFAULT_STAY_SETTINGS: StaySettings = { method: 'robust', metres: 50, minutes: 5 };
