import { planeAt, toX, toY, type Plane } from '../core/geo';
import type { Trace, TraceTable } from '../core/readings';
import { dayNumber, HOUR, wallClock } from '../core/time';

/** One trace, or one day of a trace that runs on for days. */
export interface WalkDay extends Trace {
  day: number;
  route: string;
}

const LONGEST_WALK = 12 * HOUR;
const CELL_METRES = 200;
const SAME_ROUTE_SHARE = 0.6;

function cellsOf({ lat, lon }: TraceTable, { start, end }: Trace, plane: Plane): Set<number> {
  const cells = new Set<number>();
  for (let row = start; row < end; row++) {
    cells.add(
      Math.floor(toX(plane, lon[row]) / CELL_METRES) * 2 ** 20 +
        Math.floor(toY(plane, lat[row]) / CELL_METRES),
    );
  }
  cells.delete(NaN);
  return cells;
}

/** Names a trace's route after the first trace that covered mostly the same ground. */
function routeFinder(table: TraceTable): (trace: Trace) => string {
  const fixed = table.lat.findIndex((lat) => !Number.isNaN(lat));
  const plane = planeAt({ lat: table.lat[fixed], lon: table.lon[fixed] });
  const routesIn = new Map<number, string[]>();
  return (trace) => {
    const cells = cellsOf(table, trace, plane);
    const shared = new Map<string, number>();
    for (const cell of cells) {
      for (const route of routesIn.get(cell) ?? []) shared.set(route, (shared.get(route) ?? 0) + 1);
    }
    const [route, count] = [...shared].reduce((best, next) => (next[1] > best[1] ? next : best), ['', 0]);
    if (count > SAME_ROUTE_SHARE * cells.size) return route;
    for (const cell of cells) routesIn.set(cell, [...(routesIn.get(cell) ?? []), trace.id]);
    return trace.id;
  };
}

export function walksOf(table: TraceTable, zone: string): WalkDay[] {
  const clock = wallClock(zone);
  const dayAt = (row: number): number => dayNumber(clock(table.time[row]));
  const findRoute = routeFinder(table);
  return table.traces.flatMap((trace) => {
    const starts = [trace.start];
    // A walk that merely passes midnight stays whole, or its two halves would give each other away.
    if (table.time[trace.end - 1] - table.time[trace.start] > LONGEST_WALK) {
      for (let row = trace.start + 1; row < trace.end; row++)
        if (dayAt(row) > dayAt(row - 1)) starts.push(row);
    }
    const route = trace.route ?? findRoute(trace);
    return starts.map((start, i) => ({
      ...trace,
      start,
      end: starts[i + 1] ?? trace.end,
      day: dayAt(start),
      route,
    }));
  });
}
