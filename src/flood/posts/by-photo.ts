import { standardise } from '../../learn/linear';
import { sigmoid } from '../../learn/sigmoid';
import { fitSparseLogistic, sparseDot, type SparseRow } from '../../learn/sparse-logistic';
import { denseRow, fitCorrection, USUAL_PENALTY } from './logistic';
import type { PhotoFeatures } from './look';
import { LIKELY_FLOOD } from './ranked';
import type { RankReason, Verdict } from './reason';

/** The typical length of a row. Two suits the penalties that text is tried with. */
const ROW_LENGTH = 2;

/** Each photo's features about the mean of all, after a first column that holds `intercept`. */
function rowsOf(looks: readonly PhotoFeatures[], intercept: number): SparseRow[] {
  const weights = new Float32Array(looks.length).fill(1);
  const columns = Array.from(looks[0], (_, column) =>
    standardise(
      Float32Array.from(looks, (look) => look[column]),
      weights,
    ),
  );
  const scale = ROW_LENGTH / Math.sqrt(columns.length);
  return looks.map((_, photo) =>
    denseRow([intercept, ...columns.map(({ values }) => scale * values[photo])]),
  );
}

const lookReason = (weight: number): RankReason => ({ kind: weight > 0 ? 'floodLook' : 'dryLook', weight });

function trained(looks: readonly PhotoFeatures[], labels: readonly number[]): Verdict[] {
  const rows = rowsOf(looks, 1).map((row, photo) => ({ row, label: labels[photo], offset: 0 }));
  return fitCorrection(rows, 1 + looks[0].length).map(({ logOdds }) => ({
    logOdds,
    reasons: [lookReason(logOdds)],
  }));
}

/** Marks tell which photos to look at next, but not how many are floods, so every one stays below the cut. */
function orderedByMarks(looks: readonly PhotoFeatures[], marks: readonly number[]): Verdict[] {
  const rows = rowsOf(looks, 0);
  const examples = rows
    .map((row, photo) => ({ row, label: marks[photo], offset: 0 }))
    .filter(({ label }) => !Number.isNaN(label));
  const slopes = fitSparseLogistic(examples, { width: 1 + looks[0].length, penalty: USUAL_PENALTY });
  return rows.map((row) => {
    const weight = sparseDot(row, slopes);
    const score = LIKELY_FLOOD * sigmoid(weight);
    return {
      logOdds: Math.log(score / (1 - score)),
      reasons: [...(weight ? [lookReason(weight)] : []), { kind: 'unjudged', weight: 0 }],
    };
  });
}

/**
 * The visual run: a verdict for each post that has a photo. Labels and marks are 1, 0 or NaN. No rule on colour or
 * texture tells a flooded road from a dry one, so without labels the photos are not `judged`, only put in order.
 */
export function judgeByPhoto(
  looks: readonly (PhotoFeatures | undefined)[],
  known: { labels: readonly number[]; marks: readonly number[] },
): { verdicts: (Verdict | undefined)[]; judged: boolean } {
  const seen = looks.filter((look) => look !== undefined);
  if (!seen.length) return { verdicts: [], judged: false };
  const [labels, marks] = [known.labels, known.marks].map((all) => all.filter((_, post) => looks[post]));
  const judged = !labels.every(Number.isNaN);
  const verdicts = judged ? trained(seen, labels) : orderedByMarks(seen, marks);
  let next = 0;
  return { verdicts: looks.map((look) => look && verdicts[next++]), judged };
}
