// L2 logistic regression with an offset, its penalty chosen by k-fold cross-validation.
import { least, sum } from 'd3';
import { groupedFolds } from '../../learn/folds';
import {
  fitSparseLogistic,
  sparseDot,
  type SparseExample,
  type SparseRow,
} from '../../learn/sparse-logistic';

const FOLDS = 5;
const PENALTIES = [0.03, 0.1, 0.3, 1, 3];
export const USUAL_PENALTY = 0.3;
/** Fewer examples than this cannot choose a setting. */
export const FEWEST_TO_TUNE = 30;

interface Fitted {
  logOdds: number;
  /** Of the model that judged this row. For an example, that is one which never saw its label. */
  slopes: Float32Array;
}

export function logLoss(logOdds: number, label: number): number {
  return Math.log1p(Math.exp(label ? -logOdds : logOdds));
}

/** Rows side by side, each part being `width` columns wide. */
export function joinRows(parts: readonly { row: SparseRow; width: number }[]): SparseRow {
  const length = sum(parts, ({ row }) => row.columns.length);
  const joined = { columns: new Int32Array(length), values: new Float32Array(length) };
  let [filled, first] = [0, 0];
  for (const { row, width } of parts) {
    joined.values.set(row.values, filled);
    for (const column of row.columns) joined.columns[filled++] = first + column;
    first += width;
  }
  return joined;
}

export function denseRow(values: ArrayLike<number>): SparseRow {
  return { columns: new Int32Array(values.length).map((_, i) => i), values: Float32Array.from(values) };
}

/**
 * Learns a correction to the rules, whose log-odds are the offsets, from the rows whose label is not NaN. So one
 * label nudges the ranking and a thousand take it over.
 */
export function fitCorrection(rows: readonly SparseExample[], width: number): Fitted[] {
  const examples = rows.filter(({ label }) => !Number.isNaN(label));
  const judge = ({ row, offset }: SparseExample, slopes: Float32Array): Fitted => ({
    logOdds: offset + sparseDot(row, slopes),
    slopes,
  });
  const folds = groupedFolds([...examples.keys()], FOLDS);
  const trials = (examples.length < FEWEST_TO_TUNE ? [USUAL_PENALTY] : PENALTIES).map((penalty) => {
    const heldOut = new Map<SparseExample, Fitted>();
    for (const { train, test } of folds) {
      const training = Array.from(train, (i) => examples[i]);
      const slopes = fitSparseLogistic(training, { width, penalty });
      for (const i of test) heldOut.set(examples[i], judge(examples[i], slopes));
    }
    return { penalty, heldOut, loss: sum(heldOut, ([{ label }, { logOdds }]) => logLoss(logOdds, label)) };
  });
  const { penalty, heldOut } = least(trials, ({ loss }) => loss)!;
  const slopes = fitSparseLogistic(examples, { width, penalty });
  return rows.map((row) => heldOut.get(row) ?? judge(row, slopes));
}
