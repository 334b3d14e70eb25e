// Error metrics, and their intervals by the cluster bootstrap (Davison and Hinkley 1997).
import { quantile } from 'd3';
import { seededRandom } from '../core/random';

export interface ErrorMetrics {
  count: number;
  /** Each absolute error over the mean of the two magnitudes, so from 0 to 2; 0/0 counts as 0. */
  smape: number;
  rmse: number;
  mae: number;
  /** Predicted less measured. */
  bias: number;
}

/** Sums from which the metrics follow, so that those of groups can be added up. */
export class ErrorSums {
  count = 0;
  relative = 0;
  squared = 0;
  absolute = 0;
  signed = 0;

  /** A pair with a NaN is left out. */
  add(measured: number, predicted: number): void {
    const error = predicted - measured;
    if (Number.isNaN(error)) return;
    this.count++;
    if (error !== 0) this.relative += (2 * Math.abs(error)) / (Math.abs(measured) + Math.abs(predicted));
    this.squared += error * error;
    this.absolute += Math.abs(error);
    this.signed += error;
  }

  include(other: ErrorSums): void {
    this.count += other.count;
    this.relative += other.relative;
    this.squared += other.squared;
    this.absolute += other.absolute;
    this.signed += other.signed;
  }

  metrics(): ErrorMetrics {
    const { count } = this;
    return {
      count,
      smape: this.relative / count,
      rmse: Math.sqrt(this.squared / count),
      mae: this.absolute / count,
      bias: this.signed / count,
    };
  }
}

/** Over the rows where both are known; NaN where there are none. */
export function errorMetrics(measured: ArrayLike<number>, predicted: ArrayLike<number>): ErrorMetrics {
  const sums = new ErrorSums();
  for (let row = 0; row < measured.length; row++) sums.add(measured[row], predicted[row]);
  return sums.metrics();
}

export type Range = [low: number, high: number];

const RESAMPLES = 400;

/**
 * The 95% interval of each statistic, from drawing whole groups with replacement. Readings of one walk or
 * station share their errors, so drawing single rows would give intervals far too narrow.
 */
export function resampleGroups<Group, Name extends string>(
  groups: readonly Group[],
  statistics: (drawn: Group[]) => Record<Name, number>,
): Record<Name, Range> {
  const { uniform } = seededRandom(1);
  const draws = Array.from({ length: RESAMPLES }, () =>
    statistics(groups.map(() => groups[Math.floor(uniform() * groups.length)])),
  );
  const end = (name: Name, share: number): number =>
    groups.length > 1 ? (quantile(draws, share, (draw) => draw[name]) ?? NaN) : NaN;
  const names = Object.keys(draws[0]) as Name[];
  return Object.fromEntries(names.map((name) => [name, [end(name, 0.025), end(name, 0.975)]])) as Record<
    Name,
    Range
  >;
}
