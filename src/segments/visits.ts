import { MINUTE } from '../core/time';
import { midmean } from './midmean';
import type { Pass } from './passes';

/** With fewer days than this, too few are left to judge chance by. */
const FEWEST_DAYS = 7;
/** Passes closer in time than this meet the same air. */
const SHORTEST_LAP = 10 * MINUTE;

/**
 * What counts as independent evidence. Passes of one day share its weather and its roadworks, and walkers side by
 * side share everything, so an occasion is a day. A campaign of few days can speak only for those days, by its laps.
 */
export interface Occasions {
  unit: 'day' | 'lap';
  count: number;
  /** For each pass. */
  of: number[];
}

/** A lap ends when anyone comes back to where it has already been. Passes are in time order. */
export function occasionsOf(passes: readonly Pass[]): Occasions {
  const byDay = new Set(passes.map(({ day }) => day)).size >= FEWEST_DAYS;
  const firstMet = new Map<number, number>();
  let count = 0;
  const of = passes.map(({ segment, time, day }, index) => {
    const returned = !byDay && time - (firstMet.get(segment) ?? time) > SHORTEST_LAP;
    if (returned || day !== passes[index - 1]?.day) {
      count++;
      firstMet.clear();
    }
    if (!firstMet.has(segment)) firstMet.set(segment, time);
    return count - 1;
  });
  return { unit: byDay ? 'day' : 'lap', count, of };
}

/** What one occasion found on one segment. */
export interface Visit {
  occasion: number;
  value: number;
}

/** For each segment, its visits in order. Passes whose value is NaN are left out. */
export function visitsOf(
  passes: readonly Pass[],
  { of }: Occasions,
  segmentCount: number,
  valueOf: (pass: Pass) => number,
): Visit[][] {
  const found = Array.from({ length: segmentCount }, (): { occasion: number; values: number[] }[] => []);
  passes.forEach((pass, index) => {
    const [value, own] = [valueOf(pass), found[pass.segment]];
    if (Number.isNaN(value)) return;
    if (own.at(-1)?.occasion !== of[index]) own.push({ occasion: of[index], values: [] });
    own.at(-1)!.values.push(value);
  });
  return found.map((own) =>
    own.map(({ occasion, values }) => ({
      occasion,
      value: midmean(values),
    })),
  );
}
