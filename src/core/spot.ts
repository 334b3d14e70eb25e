import type { Position } from './geo';

/** A rough PM2.5 reading at one place and time, such as a photo's, that refines the air map near it. */
export interface SpotReading extends Position {
  time: number;
  pm25: number;
  /** The standard deviation of the natural logarithm of `pm25`. */
  logSpread: number;
}
