import { standardise } from '../../learn/linear';
import { denseRow, fitCorrection } from './logistic';
import type { PhotoFeatures } from './look';
import type { Verdict } from './reason';

/** The typical length of a row. Two suits the penalties that text is tried with. */
const ROW_LENGTH = 2;

function trained(looks: readonly PhotoFeatures[], labels: readonly number[]): Verdict[] {
  const weights = new Float32Array(looks.length).fill(1);
  const columns = Array.from(looks[0].descriptor, (_, column) =>
    standardise(
      Float32Array.from(looks, ({ descriptor }) => descriptor[column]),
      weights,
    ),
  );
  const scale = ROW_LENGTH / Math.sqrt(columns.length);
  const rows = looks.map(({ verdict }, photo) => ({
    row: denseRow([1, ...columns.map(({ values }) => scale * values[photo])]),
    label: labels[photo],
    offset: verdict.logOdds,
  }));
  return fitCorrection(rows, 1 + columns.length).map(({ logOdds }, photo) => {
    const rules = looks[photo].verdict;
    const weight = logOdds - rules.logOdds;
    return { logOdds, reasons: [...rules.reasons, { kind: weight > 0 ? 'floodLook' : 'dryLook', weight }] };
  });
}

/** The visual run: a verdict for each post that has a photo. Labels are 1, 0 or NaN. */
export function judgeByPhoto(
  looks: readonly (PhotoFeatures | undefined)[],
  labels: readonly number[],
): (Verdict | undefined)[] {
  const seen = looks.filter((look) => look !== undefined);
  const known = labels.filter((_, post) => looks[post]);
  const verdicts = known.every(Number.isNaN) ? seen.map(({ verdict }) => verdict) : trained(seen, known);
  let next = 0;
  return looks.map((look) => look && verdicts[next++]);
}
