import type { Position } from '../../core/geo';

export interface StayPoint extends Position {
  start: number;
  end: number;
  radiusMetres: number;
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
