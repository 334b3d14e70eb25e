import type { AirMeasure } from '../core/measures';
import { resampleGroups, type Range } from '../learn/metrics';
import { baselineOf, type Entry } from './entry';
import { measuredValues, pairsOf, predictedValues, type Comparison, type Quantity } from './pairs';
import type { Support } from './protocol';
import type { Split, Truth } from './split';
import { atSupport, type GroupedPairs } from './support';
import { figuresOf, tallyBy, type Figures } from './tally';

export interface Score extends Figures {
  id: string;
  measure: AirMeasure;
  /** How many walks, stations or runs of segments were scored. */
  groups: number;
  /** 95% intervals, from resampling those. */
  ranges: Record<keyof Figures, Range>;
}

function scoreOf(pairs: GroupedPairs, { entry, measure }: Comparison): Score {
  const tallies = [...tallyBy(pairs, (row) => pairs.group[row]).values()];
  return {
    id: entry.id,
    measure,
    groups: tallies.length,
    ...figuresOf(tallies),
    ranges: resampleGroups(tallies, figuresOf),
  };
}

export const scoreEntry = (truth: Truth, comparison: Comparison): Score =>
  scoreOf({ ...pairsOf(truth, comparison), group: truth.group }, comparison);

export function entryNamed(entries: readonly Entry[], id: string): Entry {
  return entries.find((entry) => entry.id === id) ?? { id, predicted: {} };
}

export interface Contest extends Quantity {
  support?: Support;
}

/** The entries that predict any reading, and the measurements that all of them predict. */
export function commonGround(
  truth: Truth,
  all: readonly Entry[],
  quantity: Quantity,
): { entries: Entry[]; measured: Float32Array } {
  const whole = measuredValues(truth, quantity);
  const measured = whole.slice();
  const entries = all.filter((entry) => {
    const { value } = predictedValues(truth, entry, quantity);
    if (value.every((guess, row) => Number.isNaN(guess + whole[row]))) return false;
    for (let row = 0; row < value.length; row++) if (Number.isNaN(value[row])) measured[row] = NaN;
    return true;
  });
  return { entries, measured };
}

/** From the lowest RMSE up, with gains over the baseline. All are scored on the same readings. */
export function leaderboard(split: Split, all: readonly Entry[], contest: Contest): Score[] {
  const { entries, measured } = commonGround(split, all, contest);
  const reference = baselineOf(all) ?? { id: '', predicted: {} };
  return entries
    .map((entry) => {
      const comparison = { ...contest, entry, reference };
      const pairs = { ...pairsOf(split, comparison), measured, group: split.group };
      return scoreOf(atSupport(split, pairs, contest.support ?? 'reading'), comparison);
    })
    .filter(({ count }) => count)
    .sort((a, b) => a.rmse - b.rmse);
}
