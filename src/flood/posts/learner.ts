import { least, sum } from 'd3';
import { groupedFolds } from '../../learn/folds';
import {
  fitSparseLogistic,
  sigmoid,
  sparseScore,
  type SparseLogistic,
  type SparseRow,
} from '../../learn/logistic';

const FOLDS = 5;
const PENALTIES = [0.01, 0.03, 0.1, 0.3, 1];
const USUAL_PENALTY = 0.1;
/** Fewer examples than this cannot choose a setting. */
export const FEWEST_TO_TUNE = 30;
/** The rules count for as much as this many examples, spread over at most so many other posts. */
const RULES_WORTH = 10;
const MOST_ANCHORS = 100;

export interface Lesson {
  rows: readonly SparseRow[];
  width: number;
  /** 1 for a flood, 0 for none, NaN where unknown. */
  labels: readonly number[];
  /** The log-odds that the untrained rules give each row. */
  rules: readonly number[];
}

/** The model that judges each row: for an example, one that never saw its label. */
export type Learnt = SparseLogistic[];

export const logOddsOf = (model: SparseLogistic, row: SparseRow): number =>
  model.intercept + sparseScore(row, model.slopes);

export const logLoss = (logOdds: number, label: number): number =>
  Math.log1p(Math.exp(label ? -logOdds : logOdds));

/**
 * Logistic regression that starts from the rules: some other posts join the examples, lightly, with the rules'
 * probability for a label. So one mark nudges the ranking and a thousand labels take it over.
 */
export function learn({ rows, width, labels, rules }: Lesson): Learnt {
  const examples = [...rows.keys()].filter((row) => !Number.isNaN(labels[row]));
  const fit = (taught: number[], penalty: number): SparseLogistic => {
    const isTaught = new Set(taught);
    const step = Math.ceil(rows.length / MOST_ANCHORS);
    const anchors = [...rows.keys()].filter((row) => row % step === 0 && !isTaught.has(row));
    return fitSparseLogistic(
      [...taught, ...anchors].map((row) => rows[row]),
      [...taught.map((row) => labels[row]), ...anchors.map((row) => sigmoid(rules[row]))],
      {
        width,
        penalty,
        weights: [...taught.map(() => 1), ...anchors.map(() => RULES_WORTH / anchors.length)],
      },
    );
  };
  const folds = groupedFolds(examples, FOLDS);
  const trials = (examples.length < FEWEST_TO_TUNE ? [USUAL_PENALTY] : PENALTIES).map((penalty) => {
    const heldOut = new Map<number, SparseLogistic>();
    for (const { train, test } of folds) {
      const taught = Array.from(train, (i) => examples[i]);
      const model = fit(taught, penalty);
      for (const i of test) heldOut.set(examples[i], model);
    }
    const loss = sum(heldOut, ([row, model]) => logLoss(logOddsOf(model, rows[row]), labels[row]));
    return { penalty, heldOut, loss };
  });
  const { penalty, heldOut } = least(trials, ({ loss }) => loss)!;
  const whole = fit(examples, penalty);
  return rows.map((_, row) => heldOut.get(row) ?? whole);
}
