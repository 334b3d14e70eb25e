import Flatbush from 'flatbush';
import { bisectLeft } from 'd3';
import { toX, toY, type Plane } from '../../core/geo';
import { memoise } from '../../core/memo';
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

/** Undefined when nothing is left. A station without a position is left out. */
export function gridOf(
  frame: StudyFrame,
  { sites, site, time, value }: MeasureRows,
): StationGrid | undefined {
  const placed = sites.map(({ lat, lon }) => Number.isFinite(lat + lon));
  const usable = (row: number): boolean => placed[site[row]] && Number.isFinite(value[row] + time[row]);
  const columnOf = new Int32Array(sites.length).fill(-1);
  const hourSet = new Set<number>();
  for (let row = 0; row < value.length; row++) {
    if (!usable(row)) continue;
    columnOf[site[row]] = 0;
    hourSet.add(hourAt(frame, time[row]));
  }
  if (!hourSet.size) return undefined;
  const kept: Station[] = [];
  sites.forEach((station, i) => {
    if (columnOf[i] === 0) columnOf[i] = kept.push(station) - 1;
  });
  const hours = Int32Array.from(hourSet).sort();
  const slotOf = new Map(Array.from(hours, (hour, slot) => [hour, slot]));
  const readings = new Float32Array(hours.length * kept.length).fill(NaN);
  const counts = new Uint32Array(readings.length);
  for (let row = 0; row < value.length; row++) {
    if (!usable(row)) continue;
    const cell = slotOf.get(hourAt(frame, time[row]))! * kept.length + columnOf[site[row]];
    readings[cell] =
      ++counts[cell] > 1 ? readings[cell] + (value[row] - readings[cell]) / counts[cell] : value[row];
  }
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
export function slotOf({ hours }: StationGrid, hour: number): number {
  const unbroken = hour - hours[0];
  if (hours[unbroken] === hour) return unbroken;
  const slot = bisectLeft(hours, hour);
  return hours[slot] === hour ? slot : -1;
}

const indexOf = memoise(({ x, y }: StationGrid) => {
  const index = new Flatbush(x.length);
  x.forEach((east, site) => index.add(east, y[site]));
  index.finish();
  return index;
});

/** Nearest first. */
export function nearestSites(grid: StationGrid, x: number, y: number, count: number): number[] {
  return indexOf(grid).neighbors(x, y, count);
}

export function metresToSite(grid: StationGrid, site: number, x: number, y: number): number {
  return Math.sqrt((grid.x[site] - x) ** 2 + (grid.y[site] - y) ** 2);
}

/** Stations nearer than this weigh the same, since a station speaks for more than its own doorstep. */
export const NEAR_METRES = 500;
