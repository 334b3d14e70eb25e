import { INDEXED, pollutantAqi, type AqiScale } from '../core/aqi';
import type { Columns } from '../core/readings';

type Rows = readonly [start: number, end: number];

/**
 * The index of some rows of one station or trace. Where a pollutant drops out and would have set the index, going by
 * its readings on either side of the gap, the index is unknown: that of the others would pass for cleaner air.
 */
export function measuredAqi(
  values: Columns,
  scale: AqiScale,
  series: Rows,
  [from, to] = series,
): Float32Array {
  const known = new Float32Array(to - from).fill(-1);
  const missed = new Float32Array(to - from);
  for (const pollutant of INDEXED) {
    const column = values[pollutant];
    if (!column) continue;
    const indexAt = (row: number): number =>
      row >= series[0] && row < series[1] ? pollutantAqi(pollutant, column[row], scale) : 0;
    for (let row = from; row < to;) {
      if (!Number.isNaN(column[row])) {
        known[row - from] = Math.max(known[row - from], indexAt(row++));
        continue;
      }
      let [before, after] = [row - 1, row + 1];
      while (before >= series[0] && Number.isNaN(column[before])) before--;
      while (after < series[1] && Number.isNaN(column[after])) after++;
      const beside = Math.max(indexAt(before), indexAt(after));
      for (; row < Math.min(to, after); row++) missed[row - from] = Math.max(missed[row - from], beside);
    }
  }
  return known.map((index, row) => (index < missed[row] ? NaN : index));
}
