import type { Position } from '../../core/geo';

export interface Circle extends Position {
  /** Holds nearly all the fixes. */
  radiusMetres: number;
}

export interface StayPoint extends Circle {
  start: number;
  end: number;
}

export interface PlacedStay extends StayPoint {
  /** Counts from 0, in the order of first visits. */
  place: number;
}

export interface Stay extends PlacedStay {
  /** The share of its time that fixes vouch for. The rest is a silence. */
  observed: number;
}

/** Whether a stay is more a conclusion from silence than something seen. */
export const isInferred = ({ observed }: Stay): boolean => observed < 0.5;

export const STAY_METHODS = ['robust', 'anchor'] as const;

export interface StaySettings {
  /** `anchor` is the plain sliding rule, as in trackintel. */
  method: (typeof STAY_METHODS)[number];
  metres: number;
  minutes: number;
}

export const DEFAULT_STAY_SETTINGS: StaySettings = { method: 'robust', metres: 50, minutes: 5 };
