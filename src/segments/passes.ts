import type { TraceTable } from '../core/readings';
import { typicalStep, type RowSpan } from '../core/rows';
import { dayNumber, MINUTE, wallClock } from '../core/time';
import { midmean } from './midmean';

/** A sensor that has just been switched on, or carried outdoors, is still settling. */
const WARM_UP = MINUTE;
/** After so long without a reading, or ten of its usual steps, a sensor is taken to have been off. */
const SWITCHED_OFF = 10 * MINUTE;
/** A return within this time is the fixes wavering over a boundary, not another lap. */
const SAME_PASS = MINUTE;

/** One trace's stay on one segment. However long it lasted, it counts once. */
export interface Pass {
  segment: number;
  time: number;
  /** Local days since 1970. */
  day: number;
  /** The reading above the trace's own level. */
  local: number;
  /** That level. */
  own: number;
  /** The stations' level, or NaN. */
  stations: number;
}

export interface PassColumns {
  values: Float32Array;
  own: Float32Array;
  stations: Float32Array;
  segmentOfRow: Int32Array;
  /** 1 for the rows to use. */
  selected?: Uint8Array;
}

/** The rows of each of a trace's passes. */
function staysOf(
  time: Float64Array,
  trace: RowSpan,
  { values, segmentOfRow, selected }: PassColumns,
): number[][] {
  const stays: number[][] = [];
  const latest = new Map<number, number[]>();
  const switchedOff = Math.max(SWITCHED_OFF, 10 * typicalStep(time, trace) || 0);
  let lastRead = -Infinity;
  let settled = 0;
  for (let row = trace.start; row < trace.end; row++) {
    if (Number.isNaN(values[row])) continue;
    if (time[row] - lastRead > switchedOff) settled = time[row] + WARM_UP;
    lastRead = time[row];
    if (time[row] < settled || segmentOfRow[row] < 0 || selected?.[row] === 0) continue;
    const stay = latest.get(segmentOfRow[row]);
    const last = stay ? stay[stay.length - 1] : row;
    const away = time[row] - time[last];
    if (!stay || (last !== row - 1 && away > SAME_PASS) || away > switchedOff) {
      const started = [row];
      latest.set(segmentOfRow[row], started);
      stays.push(started);
    } else stay.push(row);
  }
  return stays;
}

/** In time order. */
export function passesOf(table: TraceTable, zone: string, columns: PassColumns): Pass[] {
  const [{ time }, { values, own, stations, segmentOfRow }] = [table, columns];
  const clock = wallClock(zone);
  const above = new Float32Array(values.length);
  const passOf = (rows: number[]): Pass => {
    const middle = rows[rows.length >> 1];
    for (let i = 0; i < rows.length; i++) above[i] = values[rows[i]] - own[rows[i]];
    return {
      segment: segmentOfRow[middle],
      time: time[middle],
      day: dayNumber(clock(time[middle])),
      local: midmean(above, 0, rows.length),
      own: own[middle],
      stations: stations[middle],
    };
  };
  const passes: Pass[] = [];
  for (const trace of table.traces)
    for (const rows of staysOf(time, trace, columns)) passes.push(passOf(rows));
  return passes.sort((a, b) => a.time - b.time);
}
