import { boundsOf, metresBetween } from '../../core/geo';
import type { StationTable, Trace, TraceTable } from '../../core/readings';
import { hasValue } from '../../core/rows';
import { HOUR } from '../../core/time';
import { BESIDE_METRES } from './pairs';

/** Longer than anybody lingers on a walk. */
const SHORTEST = 6 * HOUR;

/**
 * The ids of the traces in which a sensor that is otherwise carried about stood beside a station: within reach of one,
 * or without a position while one was measuring. They serve its calibration, and say nothing of the campaign's air.
 */
export function colocatedTraces({ traces, time, lat, lon }: TraceTable, stations: StationTable): string[] {
  function standsBeside({ start, end }: Trace): boolean {
    const [from, until] = [time[start], time[end - 1]];
    if (!(until - from >= SHORTEST)) return false;
    const box = boundsOf(lat.subarray(start, end), lon.subarray(start, end));
    if (!box) return stations.time.some((hour) => hour >= from && hour < until);
    const [west, south, east, north] = box;
    return stations.sites.some(
      (site) =>
        Math.max(
          metresBetween(site.lat, site.lon, south, west),
          metresBetween(site.lat, site.lon, north, east),
        ) <= BESIDE_METRES,
    );
  }
  const standing = new Set(traces.filter(standsBeside));
  const carried = new Set(
    traces.filter((trace) => !standing.has(trace) && hasValue(lat, trace)).map(({ sensor }) => sensor),
  );
  return [...standing].filter(({ sensor }) => carried.has(sensor)).map(({ id }) => id);
}
