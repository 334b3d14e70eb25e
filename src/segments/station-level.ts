import { bisectRight, median, sort } from 'd3';
import { metresApart, type Position } from '../core/geo';
import { memoise } from '../core/memo';
import type { StationTable, TraceTable } from '../core/readings';
import { hasValue, spansOf, type RowSpan } from '../core/rows';
import { HOUR } from '../core/time';

/** A station further away than this says little about a place. */
const REACH_METRES = 30_000;
/** Enough for a median that one faulty station cannot move. */
const MOST_STATIONS = 5;

/** The rows of the general stations, the nearest first. A roadside station measures its own road, which is no background. */
function stationsNear({ sites, site }: StationTable, measuring: RowSpan[], at?: Position): RowSpan[] {
  const general = measuring.filter(({ start }) => sites[site[start]].kind === 'general');
  if (!at) return general;
  const metresTo = ({ start }: RowSpan): number => metresApart(sites[site[start]], at);
  return sort(
    general.filter((span) => metresTo(span) <= REACH_METRES),
    metresTo,
  );
}

function levelsAlong(traces: TraceTable, stations: StationTable, values: Float32Array): Float32Array {
  const levels = new Float32Array(traces.time.length).fill(NaN);
  if (!values.length) return levels;
  const measuring = spansOf(stations.site).filter((span) => hasValue(values, span));
  for (const { start, end } of traces.traces) {
    const placed = start + traces.lat.subarray(start, end).findIndex(Number.isFinite);
    const at = placed < start ? undefined : { lat: traces.lat[placed], lon: traces.lon[placed] };
    const near = stationsNear(stations, measuring, at);
    if (!near.length) continue;
    const levelFrom = (hour: number): number => {
      const known = near.flatMap((span) => {
        const row = bisectRight(stations.time, hour, span.start, span.end) - 1;
        return row >= span.start && hour - stations.time[row] < HOUR && !Number.isNaN(values[row])
          ? values[row]
          : [];
      });
      return median(at ? known.slice(0, MOST_STATIONS) : known) ?? NaN;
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

const remembered = memoise((traces: TraceTable) =>
  memoise((stations: StationTable) =>
    memoise((values: Float32Array) => levelsAlong(traces, stations, values)),
  ),
);

const UNMEASURED = new Float32Array();

/**
 * For each row of the traces, the median of the stations around the trace's start, or NaN where none covers its
 * hour. It runs straight between the middles of hours, since a step on the hour would look like a change of street.
 */
export function stationLevels(
  traces: TraceTable,
  stations: StationTable,
  values: Float32Array = UNMEASURED,
): Float32Array {
  return remembered(traces)(stations)(values);
}
