import type { AirData } from '../air';
import { pollutantsIn, type Pollutant } from '../core/pollutants';
import { medianOf } from '../learn/quantile';
import { medianOfPasses, type Matching } from '../segments';
import { blankPrediction, SEGMENT_MEDIAN, type Entry } from './entry';

/** The usual street map as a predictor. A segment that nobody else walked gets the median of all segments. */
export function segmentEntry(
  { traces, zone }: AirData,
  matching: Matching,
  rows: Uint32Array,
  only: readonly Pollutant[],
): Entry {
  const entry: Entry = { id: SEGMENT_MEDIAN, predicted: {} };
  for (const pollutant of pollutantsIn(traces).filter((name) => only.includes(name))) {
    const medians = medianOfPasses(traces, zone, traces.values[pollutant]!, matching);
    const elsewhere = medianOf(medians);
    const { value } = (entry.predicted[pollutant] = blankPrediction(rows.length));
    for (let at = 0; at < rows.length; at++) {
      const segment = matching.segmentOfRow[rows[at]];
      value[at] = segment < 0 || Number.isNaN(medians[segment]) ? elsewhere : medians[segment];
    }
  }
  return entry;
}
