import { bisectLeft } from 'd3';
import { toX, toY, type Plane } from '../../core/geo';
import { indexPoints } from '../../core/point-index';
import type { Station } from '../../core/readings';
import { HOUR, hourOfDay, wallClock } from '../../core/time';

/** How a study's places become metres and its instants become hour numbers. */
export interface StudyFrame {
  plane: Plane;
  zone: string;
  /** How long after the UTC hour the stations' hours begin. */
  phase: number;
}

export const hourAt = (frame: StudyFrame, time: number): number => Math.floor((time - frame.phase) / HOUR);
export const startOf = (frame: StudyFrame, hour: number): number => hour * HOUR + frame.phase;
export const clockHour = (frame: StudyFrame, hour: number): number =>
  Math.floor(hourOfDay(wallClock(frame.zone)(startOf(frame, hour))));

/** One measure's rows, in any order. */
interface MeasureRows {
  sites: readonly Station[];
  site: Uint32Array;
  time: Float64Array;
  value: Float32Array;
}

/** One measure at the stations that have it, in the hours when any of them has it. */
export interface StationGrid {
  ids: string[];
  x: Float64Array;
  y: Float64Array;
  roadside: Uint8Array;
  /** Ascending, and not always consecutive. */
  hours: Int32Array;
  /** Hour by hour; NaN is missing. */
  readings: Float32Array;
}

interface RowHours {
  /** In the order that they were met. */
  hours: number[];
  /** Each row's index into those, or -1 where the row is of no use. */
  hourOfRow: Int32Array;
  /** 1 for each station with a row of use. */
  reporting: Uint8Array;
}

function hoursOf(frame: StudyFrame, { sites, site, time, value }: MeasureRows): RowHours {
  const placed = Uint8Array.from(sites, ({ lat, lon }) => Number(Number.isFinite(lat + lon)));
  const found: RowHours = {
    hours: [],
    hourOfRow: new Int32Array(value.length).fill(-1),
    reporting: new Uint8Array(sites.length),
  };
  const { hours, hourOfRow, reporting } = found;
  const numbers = new Map<number, number>();
  for (let row = 0, at = -1; row < value.length; row++) {
    if (!placed[site[row]] || !Number.isFinite(value[row] + time[row])) continue;
    const hour = hourAt(frame, time[row]);
    // A station's hours mostly follow one another as the first station's did, which saves looking them up.
    if (++at >= hours.length || hours[at] !== hour) {
      if (!numbers.has(hour)) numbers.set(hour, hours.push(hour) - 1);
      at = numbers.get(hour)!;
    }
    hourOfRow[row] = at;
    reporting[site[row]] = 1;
  }
  return found;
}

/** The mean of each cell's rows. `firstCell` is where each of the hours starts. */
function meansOf(
  { site, value }: MeasureRows,
  hourOfRow: Int32Array,
  firstCell: Int32Array,
  columnOf: Int32Array,
  cells: number,
): Float32Array {
  const readings = new Float32Array(cells).fill(NaN);
  const counts = new Uint32Array(cells);
  for (let row = 0; row < value.length; row++) {
    if (hourOfRow[row] < 0) continue;
    const cell = firstCell[hourOfRow[row]] + columnOf[site[row]];
    readings[cell] =
      ++counts[cell] > 1 ? readings[cell] + (value[row] - readings[cell]) / counts[cell] : value[row];
  }
  return readings;
}

/** Undefined when nothing is left. A station without a position is left out. */
export function gridOf(frame: StudyFrame, rows: MeasureRows): StationGrid | undefined {
  const { hours: met, hourOfRow, reporting } = hoursOf(frame, rows);
  if (!met.length) return undefined;
  const kept: Station[] = [];
  const columnOf = Int32Array.from(rows.sites, (station, at) =>
    reporting[at] ? kept.push(station) - 1 : -1,
  );
  const hours = new Int32Array(met).sort();
  const firstCell = new Int32Array(met).map((hour) => slotOf({ hours }, hour) * kept.length);
  const readings = meansOf(rows, hourOfRow, firstCell, columnOf, hours.length * kept.length);
  return {
    ids: kept.map(({ id }) => id),
    x: Float64Array.from(kept, ({ lon }) => toX(frame.plane, lon)),
    y: Float64Array.from(kept, ({ lat }) => toY(frame.plane, lat)),
    roadside: Uint8Array.from(kept, ({ kind }) => Number(kind === 'roadside')),
    hours,
    readings,
  };
}

/** The hour's place in `hours`, or -1. */
export function slotOf({ hours }: Pick<StationGrid, 'hours'>, hour: number): number {
  const unbroken = hour - hours[0];
  if (hours[unbroken] === hour) return unbroken;
  const slot = bisectLeft(hours, hour);
  return hours[slot] === hour ? slot : -1;
}

/** Nearest first. */
export function nearestSites(grid: StationGrid, x: number, y: number, count: number): number[] {
  return indexPoints(grid).neighbors(x, y, count);
}

export function metresToSite(grid: StationGrid, site: number, x: number, y: number): number {
  return Math.sqrt((grid.x[site] - x) ** 2 + (grid.y[site] - y) ** 2);
}

/** Stations nearer than this weigh the same, since a station speaks for more than its own doorstep. */
export const NEAR_METRES = 500;
