// Change of support: the same predictions judged as means over minutes, walks or street segments.
import { median, rollup } from 'd3';
import { MINUTE } from '../core/time';
import type { Pairs } from './pairs';
import type { Support } from './protocol';
import type { Split } from './split';

/** Pairs, each in a group whose errors go together. */
export interface GroupedPairs extends Pairs {
  group: Uint32Array;
}

/** Segments are resampled in runs of this many, since neighbours share their passes. */
const SEGMENTS_TOGETHER = 5;

/** A segment with less than this share of the usual number of readings was only grazed, and its mean is noise. */
const THIN_SHARE = 1 / 4;

type Column = 'measured' | 'value' | 'reference';

/** Means of the scored rows that share a key. A key of NaN leaves the row out. Means have no 90% interval. */
function pooled(
  pairs: GroupedPairs,
  keyOf: (row: number) => number,
): GroupedPairs & { poolOfRow: Int32Array } {
  const numbers = new Map<number, number>();
  const poolOfRow = new Int32Array(pairs.group.length).map((_, row) => {
    const key = Number.isNaN(pairs.measured[row] + pairs.value[row]) ? NaN : keyOf(row);
    if (Number.isNaN(key)) return -1;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  });
  const [counts, group] = [new Uint32Array(numbers.size), new Uint32Array(numbers.size)];
  poolOfRow.forEach((pool, row) => {
    if (pool >= 0) [counts[pool], group[pool]] = [counts[pool] + 1, pairs.group[row]];
  });
  const means = (name: Column): Float32Array => {
    const sums = new Float64Array(numbers.size);
    poolOfRow.forEach((pool, row) => pool >= 0 && (sums[pool] += pairs[name][row]));
    return Float32Array.from(sums, (sum, pool) => sum / counts[pool]);
  };
  const none = new Float32Array(numbers.size).fill(NaN);
  const [measured, value, reference] = [means('measured'), means('value'), means('reference')];
  return { measured, value, reference, low: none, high: none, group, poolOfRow };
}

/** Every walk moved to the mean reading of all, so that a segment is judged by its place and not by its days. */
function levelled(pairs: GroupedPairs): GroupedPairs {
  const walks = pooled(pairs, (row) => pairs.group[row]);
  const [level] = pooled(pairs, () => 0).measured;
  const moved = (name: Column): Float32Array =>
    pairs[name].map((value, row) => value - walks[name][walks.poolOfRow[row]] + level);
  return { ...pairs, measured: moved('measured'), value: moved('value'), reference: moved('reference') };
}

export function atSupport(split: Split, pairs: GroupedPairs, support: Support): GroupedPairs {
  const { time, group, groups, row: rows, matching } = split;
  if (support === 'reading' || !matching) return pairs;
  if (support === 'walk') return pooled(pairs, (row) => group[row]);
  if (support === 'minute')
    return pooled(pairs, (row) => Math.floor(time[row] / MINUTE) * groups.length + group[row]);
  const segmentOf = (row: number): number => matching.segmentOfRow[rows[row]];
  const counts = rollup(rows.keys(), ({ length }) => length, segmentOf);
  const fewest = THIN_SHARE * median(counts.values())!;
  const segments = pooled(levelled(pairs), (row) =>
    segmentOf(row) < 0 || counts.get(segmentOf(row))! < fewest ? NaN : segmentOf(row),
  );
  return { ...segments, group: segments.group.map((_, index) => index / SEGMENTS_TOGETHER) };
}
