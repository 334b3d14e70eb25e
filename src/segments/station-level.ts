import { bisectRight, median, sort } from 'd3';
import { metresApart, type Position } from '../core/geo';
import type { StationTable, TraceTable } from '../core/readings';
import { hasValue, spansOf, type RowSpan } from '../core/rows';
import { HOUR } from '../core/time';

/** A station further away than this says little about a place. */
const REACH_METRES = 30_000;
/** Enough for a median that one faulty station cannot move. */
const MOST_STATIONS = 5;

/** The rows of the nearest general stations. A roadside station measures its own road, which is no background. */
function stationsNear({ sites, site }: StationTable, measuring: RowSpan[], at: Position): RowSpan[] {
  const metresTo = ({ start }: RowSpan): number => metresApart(sites[site[start]], at);
  const near = measuring.filter(
    (span) => sites[site[span.start]].kind === 'general' && metresTo(span) <= REACH_METRES,
  );
  return sort(near, metresTo);
}

/**
 * For each row of the traces, the median of the stations around the trace's start, or NaN where none covers its
 * hour. It runs straight between the middles of hours, since a step on the hour would look like a change of street.
 */
export function stationLevels(
  traces: TraceTable,
  stations: StationTable,
  values: Float32Array | undefined,
): Float32Array {
  const levels = new Float32Array(traces.time.length).fill(NaN);
  if (!values) return levels;
  const measuring = spansOf(stations.site).filter((span) => hasValue(values, span));
  for (const { start, end } of traces.traces) {
    const placed = start + traces.lat.subarray(start, end).findIndex(Number.isFinite);
    if (placed < start) continue;
    const near = stationsNear(stations, measuring, { lat: traces.lat[placed], lon: traces.lon[placed] });
    if (!near.length) continue;
    const levelFrom = (hour: number): number => {
      const known = near.flatMap((span) => {
        const row = bisectRight(stations.time, hour, span.start, span.end) - 1;
        return row >= span.start && hour - stations.time[row] < HOUR && !Number.isNaN(values[row])
          ? values[row]
          : [];
      });
      return median(known.slice(0, MOST_STATIONS)) ?? NaN;
    };
    // Hours start on the half hour of UTC in some zones.
    const phase = stations.time[near[0].start] % HOUR;
    for (let row = start; row < end;) {
      const hour = Math.floor((traces.time[row] - phase) / HOUR) * HOUR + phase;
      const [before, now, after] = [hour - HOUR, hour, hour + HOUR].map(levelFrom);
      for (; row < end && traces.time[row] < hour + HOUR; row++) {
        const fromMiddle = (traces.time[row] - hour) / HOUR - 0.5;
        const other = fromMiddle < 0 ? before : after;
        levels[row] = Number.isNaN(other) ? now : now + Math.abs(fromMiddle) * (other - now);
      }
    }
  }
  return levels;
}
