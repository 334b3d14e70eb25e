import { mean } from 'd3';
import { meanOverTime } from '../air';
import type { DayWalk } from './walks';

export interface DayOverview {
  walks: DayWalk[];
  /** False if any sensor stood still or went faster than a walker. */
  onFoot: boolean;
  /** The mean of the walks over their time, and of the general stations at the same times. */
  breathed: number;
  background: number;
}

/** `background` has a value for each row of the traces. */
export function overviewOf(walks: DayWalk[], background: Float32Array): DayOverview {
  const backgrounds = walks.map(({ start, end, exposure: { hours } }) => ({
    mean: mean(background.subarray(start, end)) ?? NaN,
    hours,
  }));
  return {
    walks,
    onFoot: walks.every(({ onFoot }) => onFoot),
    breathed: meanOverTime(walks.map(({ exposure }) => exposure)).mean,
    background: meanOverTime(backgrounds).mean,
  };
}
