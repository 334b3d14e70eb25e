// The usual street map of mobile monitoring (Apte et al. 2017), as the baseline to beat.
import type { TraceTable } from '../core/readings';
import { medianOf } from '../learn/quantile';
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
  const levels: number[][] = [];
  for (const pass of passesOf(table, zone, { values, own: nothing, stations: nothing, segmentOfRow }))
    (levels[pass.segment] ??= []).push(pass.local);
  const medians = new Float32Array(segments.length).fill(NaN);
  levels.forEach((own, segment) => (medians[segment] = medianOf(own)));
  return medians;
}
