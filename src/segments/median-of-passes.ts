// The usual street map of mobile monitoring (Apte et al. 2017), as the baseline to beat.
import { median, rollup } from 'd3';
import type { TraceTable } from '../core/readings';
import { passesOf } from './passes';
import type { Matching } from './segment';

/** For each segment, with no background taken off; NaN without a pass. */
export function medianOfPasses(
  table: TraceTable,
  zone: string,
  values: Float32Array,
  { segments, segmentOfRow }: Matching,
): Float32Array {
  const nothing = new Float32Array(values.length);
  const medians = rollup(
    passesOf(table, zone, { values, own: nothing, stations: nothing, segmentOfRow }),
    (passes) => median(passes, ({ local }) => local),
    ({ segment }) => segment,
  );
  return Float32Array.from(segments, (_, segment) => medians.get(segment) ?? NaN);
}
