import { groups, mean, median, sort, sum } from 'd3';
import { NORMAL_90 } from '../learn/distributions';
import { FEWEST_VISITS, type Campaign } from './campaign';
import { estimateField } from './estimate/field';

/** The segments that were passed on about as many days or laps, and their median passes. Margins are half the width of the 90% interval. */
export interface CertaintyStep {
  passes: number;
  segments: number;
  margin: number;
  /** What their own passes would give without their neighbours. */
  marginAlone: number;
}

export function certaintyByPasses({ segments, local, district }: Campaign): CertaintyStep[] {
  const known = [...segments.keys()].filter((index) => !Number.isNaN(segments[index].low));
  const steps = groups(known, (index) => Math.round(1.5 * Math.log2(segments[index].visits))).map(
    ([, members]) => ({
      passes: Math.round(median(members, (index) => segments[index].passes)!),
      segments: members.length,
      margin: median(members, (index) => segments[index].high - segments[index].excess)!,
      marginAlone:
        NORMAL_90 *
        Math.sqrt(
          median(members, (index) => local.alone(index).variance + (district?.variance[index] ?? 0))!,
        ),
    }),
  );
  return sort(steps, ({ passes }) => passes);
}

/** Maps from alternate occasions, each judged by the other's visits. */
export interface HeldOutCheck {
  segments: number;
  /** The correlation of the two maps. */
  agreement: number;
  /** How often the other half's value fell inside the 90% interval, widened by that value's own noise. */
  covered: number;
}

const FEWEST_CHECKED = 20;

export function checkOnHeldOut({ layout, visits }: Campaign): HeldOutCheck | undefined {
  const halves = [0, 1].map((half) =>
    visits.map((own) => own.filter(({ occasion }) => occasion % 2 === half)),
  );
  const checked = [...visits.keys()].filter((index) =>
    halves.every((half) => half[index].length >= FEWEST_VISITS),
  );
  if (checked.length < FEWEST_CHECKED) return undefined;
  const fields = halves.map((half) => estimateField(layout, half));
  const inside = fields.flatMap(({ value, variance }, half) =>
    checked.map((index) => {
      const other = fields[1 - half].alone(index);
      return Number(
        Math.abs(value[index] - other.value) <= NORMAL_90 * Math.sqrt(variance[index] + other.variance),
      );
    }),
  );
  const [a, b] = fields.map(({ value }) => {
    const centre = mean(checked, (index) => value[index])!;
    return checked.map((index) => value[index] - centre);
  });
  const product = (left: number[], right: number[]): number => sum(left, (own, i) => own * right[i]);
  return {
    segments: checked.length,
    agreement: product(a, b) / Math.sqrt(product(a, a) * product(b, b)) || 0,
    covered: mean(inside)!,
  };
}
