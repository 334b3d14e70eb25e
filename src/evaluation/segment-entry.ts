import { median } from 'd3';
import type { AirData } from '../air';
import { mapValues } from '../core/records';
import { medianOfPasses, type Matching } from '../segments';
import { blankPrediction, SEGMENT_MEDIAN, type Entry } from './entry';

/** The usual street map as a predictor. A segment that nobody else walked gets the median of all segments. */
export function segmentEntry({ traces, zone }: AirData, matching: Matching, rows: Uint32Array): Entry {
  const predicted = mapValues(traces.values, (values) => {
    const medians = medianOfPasses(traces, zone, values, matching);
    const elsewhere = median(medians) ?? NaN;
    const value = Float32Array.from(rows, (row) => medians[matching.segmentOfRow[row]] ?? NaN);
    return {
      ...blankPrediction(rows.length),
      value: value.map((own) => (Number.isNaN(own) ? elsewhere : own)),
    };
  });
  return { id: SEGMENT_MEDIAN, predicted };
}
