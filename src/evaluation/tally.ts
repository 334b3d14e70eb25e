import { ErrorSums, type ErrorMetrics } from '../learn/metrics';
import type { Pairs } from './pairs';

export interface Figures extends ErrorMetrics {
  /** The share by which RMSE is below the reference's, on the readings that both predict. */
  gain: number;
  referenceRmse: number;
  /** The share of measurements inside their 90% interval. */
  coverage: number;
  /** The mean width of that interval. */
  width: number;
}

/** The sums behind `Figures`, for some of the readings. */
class Tally {
  errors = new ErrorSums();
  paired = 0;
  pairedSquares = 0;
  referenceSquares = 0;
  intervals = 0;
  inside = 0;
  widths = 0;

  add({ measured, value, low, high, reference }: Pairs, row: number): void {
    const truth = measured[row];
    this.errors.add(truth, value[row]);
    if (!Number.isNaN(reference[row])) {
      this.paired++;
      this.pairedSquares += (value[row] - truth) ** 2;
      this.referenceSquares += (reference[row] - truth) ** 2;
    }
    if (high[row] >= low[row]) {
      this.intervals++;
      this.widths += high[row] - low[row];
      if (truth >= low[row] && truth <= high[row]) this.inside++;
    }
  }
}

/** A tally for each key that has a measured and predicted reading. A key of NaN leaves the reading out. */
export function tallyBy(pairs: Pairs, keyOf: (row: number) => number): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  let [lastKey, tally] = [NaN, new Tally()];
  for (let row = 0; row < pairs.value.length; row++) {
    const key = Number.isNaN(pairs.measured[row] + pairs.value[row]) ? NaN : keyOf(row);
    if (Number.isNaN(key)) continue;
    if (key !== lastKey) {
      tally = tallies.get(key) ?? new Tally();
      tallies.set((lastKey = key), tally);
    }
    tally.add(pairs, row);
  }
  return tallies;
}

export function figuresOf(tallies: readonly Tally[]): Figures {
  const total = new Tally();
  for (const tally of tallies) {
    total.errors.include(tally.errors);
    total.paired += tally.paired;
    total.pairedSquares += tally.pairedSquares;
    total.referenceSquares += tally.referenceSquares;
    total.intervals += tally.intervals;
    total.inside += tally.inside;
    total.widths += tally.widths;
  }
  return {
    ...total.errors.metrics(),
    gain: 1 - Math.sqrt(total.pairedSquares / total.referenceSquares),
    referenceRmse: Math.sqrt(total.referenceSquares / total.paired),
    coverage: total.inside / total.intervals,
    width: total.widths / total.intervals,
  };
}
