import type { AirMeasure } from '../core/measures';
import { resampleGroups, type Range } from '../learn/metrics';
import { BASELINE, type Entry } from './entry';
import { pairsOf, type Comparison, type Quantity } from './pairs';
import type { Truth } from './split';
import { figuresOf, tallyBy, type Figures } from './tally';

export interface Score extends Figures {
  id: string;
  measure: AirMeasure;
  /** How many walks or stations were scored. */
  groups: number;
  /** 95% intervals, from resampling those. */
  ranges: Record<keyof Figures, Range>;
}

export function scoreEntry(truth: Truth, comparison: Comparison): Score {
  const tallies = [...tallyBy(pairsOf(truth, comparison), (row) => truth.group[row]).values()];
  return {
    id: comparison.entry.id,
    measure: comparison.measure,
    groups: tallies.length,
    ...figuresOf(tallies),
    ranges: resampleGroups(tallies, figuresOf),
  };
}

export function entryNamed(entries: readonly Entry[], id: string): Entry {
  return entries.find((entry) => entry.id === id) ?? { id, predicted: {} };
}

/** From the lowest RMSE up, with gains over inverse distance. An entry that predicts nothing is left out. */
export function leaderboard(truth: Truth, entries: readonly Entry[], quantity: Quantity): Score[] {
  const reference = entryNamed(entries, BASELINE);
  return entries
    .map((entry) => scoreEntry(truth, { ...quantity, entry, reference }))
    .filter(({ count }) => count)
    .sort((a, b) => a.rmse - b.rmse);
}
