import { PLAUSIBLE } from '../../core/measures';
import { isPollutant, POLLUTANT_TABLE } from '../../core/pollutants';
import type { StationTable, TraceTable } from '../../core/readings';
import { HOUR, MINUTE } from '../../core/time';
import type { Finding } from './flags';
import { isCrowd } from './jumps';
import { spansOf, type RowSpan } from '../../core/rows';

/** A spike is more than `times` its highest neighbour, plus `margin` resolutions. Neighbours are at most `reach` away. */
interface SpikeRule {
  times: number;
  margin: number;
  reach: number;
}

const AT_STATIONS: SpikeRule = { times: 4, margin: 50, reach: 3 * HOUR };
// A passing bus is brief and real, so a walker's spike has to be far larger.
const ON_TRACES: SpikeRule = { times: 10, margin: 200, reach: 10 * MINUTE };

/** Until it is calibrated, a gas cell's zero can lie this many times as far out as a monitor's. */
const ZERO_DRIFT = 4;

/** The rows that stand far above the two readings on either side. A real plume rises or fades over several. */
function lonePeaks(
  column: Float32Array,
  time: Float64Array,
  { start, end }: RowSpan,
  rule: SpikeRule,
): number[] {
  const highestBeside = (row: number, step: number): number => {
    let [highest, seen] = [NaN, 0];
    for (let at = row + step; at >= start && at < end && seen < 2; at += step) {
      if (Math.abs(time[at] - time[row]) > rule.reach) break;
      if (!Number.isNaN(column[at])) highest = seen++ ? Math.max(highest, column[at]) : column[at];
    }
    return highest;
  };
  const peaks: number[] = [];
  for (let row = start + 1; row < end - 1; row++) {
    if (!(column[row] > rule.margin) || column[row] <= rule.times * column[row - 1]) continue;
    const highest = Math.max(0, highestBeside(row, -1), highestBeside(row, 1));
    if (column[row] > rule.times * highest + rule.margin) peaks.push(row);
  }
  return peaks;
}

/** An hour that is high at another station too is an episode, however short. One that is stuck shares nothing. */
function unshared(peaks: number[], column: Float32Array, time: Float64Array): number[] {
  if (!peaks.length) return peaks;
  const rowsAt = new Map(peaks.map((row): [number, number[]] => [time[row], []]));
  for (let row = 0; row < time.length; row++) rowsAt.get(time[row])?.push(row);
  return peaks.filter(
    (row) =>
      !rowsAt
        .get(time[row])
        ?.some(
          (other) => other !== row && column[other] > column[row] / 2 && column[other] !== column[other - 1],
        ),
  );
}

/** For each measure, the rows whose value is impossible or a lone spike. */
export function findSpikes(table: StationTable | TraceTable): Finding[] {
  const { time, values } = table;
  const atStations = 'sites' in table;
  const spans = atStations ? spansOf(table.site) : table.traces.filter((trace) => !isCrowd(table, trace));
  return Object.entries(PLAUSIBLE).map(([measure, { unit, plausible }]): Finding => {
    const column = values[measure] ?? new Float32Array();
    const [least, most] = [plausible[0] * (unit === 'ppb' && !atStations ? ZERO_DRIFT : 1), plausible[1]];
    const rows: number[] = [];
    for (let row = 0; row < column.length; row++)
      if (column[row] < least || column[row] > most) rows.push(row);
    const finding = { reason: 'spike', column: measure, rows } as const;
    if (!column.length || !isPollutant(measure)) return finding;
    const rule = atStations ? AT_STATIONS : ON_TRACES;
    const margin = rule.margin * POLLUTANT_TABLE[measure].resolution;
    const peaks = spans.flatMap((span) => lonePeaks(column, time, span, { ...rule, margin }));
    const spikes = atStations ? unshared(peaks, column, time) : peaks;
    return { ...finding, rows: [...new Set([...rows, ...spikes])].sort((a, b) => a - b) };
  });
}
