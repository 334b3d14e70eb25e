import { fillGaps, type AirData, type AirModel } from '../air';
import type { TraceTable } from '../core/readings';
import { takeRows } from '../core/rows';
import { blankPrediction, type Entry, type Prediction } from './entry';

/** A straight line in time across each gap of a trace, and level before its first reading and after its last. */
function bridged({ traces, time }: TraceTable, values: Float32Array): Prediction {
  const prediction = blankPrediction(values.length);
  const { value } = prediction;
  for (const { start, end } of traces) {
    let last = -1;
    for (let row = start; row < end; row++) {
      if (Number.isNaN(values[row])) continue;
      if (last < 0) value.fill(values[row], start, row);
      for (let gap = last + 1; last >= 0 && gap < row; gap++) {
        const along = (time[gap] - time[last]) / (time[row] - time[last] || 1);
        value[gap] = values[last] + along * (values[row] - values[last]);
      }
      last = row;
    }
    if (last >= 0) value.fill(values[last], last, end);
  }
  return prediction;
}

/** The two entries that may use a walk's own readings: the model's gap filling, and the plain way to beat. */
export function gapEntries(model: AirModel, data: AirData, rows: Uint32Array): Entry[] {
  const { traces } = data;
  const filled = fillGaps(model, data, rows);
  const atRows = ({ value, low, high }: Prediction): Prediction => ({
    value: takeRows(value, rows),
    low: takeRows(low, rows),
    high: takeRows(high, rows),
  });
  const line: Entry = { id: 'line', predicted: {} };
  const gaps: Entry = { id: 'gaps', predicted: {} };
  for (const pollutant of model.pollutants) {
    const [values, estimate] = [traces.values[pollutant], filled[pollutant]];
    if (values) line.predicted[pollutant] = atRows(bridged(traces, values));
    if (estimate) gaps.predicted[pollutant] = atRows(estimate);
  }
  return [line, gaps];
}
