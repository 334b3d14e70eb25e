import { bisectCenter, min } from 'd3';
import { AIR_REACH_KILOMETRES } from '../air';
import { degreeSquare, metresApart, type Position } from '../core/geo';
import { POLLUTANTS } from '../core/pollutants';
import type { StationTable, TraceTable } from '../core/readings';
import type { Survey } from '../core/survey';
import { DAY, HOUR } from '../core/time';

/** A model answers anywhere and at any time, but further than this from every reading it only guesses. */
export const AIR_REACH = { kilometres: AIR_REACH_KILOMETRES, time: DAY };
/** Beyond this, readings are of another town's traffic, and routes are compared with a caution. */
const NEAR_KILOMETRES = 10;
/** Walks are remembered by the square of this many degrees that they pass through. */
const SQUARE = 0.01;

/** Where and when the air was measured. */
export interface Coverage {
  /** In order. */
  hours: number[];
  places: Position[];
}

export function coverageOf(
  stations: StationTable,
  traces: TraceTable,
  surveys: readonly Survey[] = [],
): Coverage {
  const hours = new Set<number>();
  const places = new Map<number, Position>();
  const add = (table: StationTable | TraceTable, positionOf: (row: number) => Position): void => {
    const columns = POLLUTANTS.flatMap((pollutant) => table.values[pollutant] ?? []);
    table.time.forEach((time, row) => {
      const { lat, lon } = positionOf(row);
      const square = degreeSquare(lat, lon, SQUARE);
      if (Number.isNaN(square) || columns.every((column) => Number.isNaN(column[row]))) return;
      hours.add(Math.floor(time / HOUR) * HOUR);
      if (!places.has(square)) places.set(square, { lat, lon });
    });
  };
  add(stations, (row) => stations.sites[stations.site[row]]);
  add(traces, (row) => ({ lat: traces.lat[row], lon: traces.lon[row] }));
  for (const { lat, lon } of surveys)
    lat.forEach((north, at) =>
      places.set(degreeSquare(north, lon[at], SQUARE), { lat: north, lon: lon[at] }),
    );
  return { hours: [...hours].sort((a, b) => a - b), places: [...places.values()] };
}

const kilometresTo = ({ places }: Coverage, place: Position): number =>
  (min(places, (other) => metresApart(place, other)) ?? Infinity) / 1000;

/** The distance to the nearest reading; undefined when one is near. */
export function farFrom(coverage: Coverage, place: Position): number | undefined {
  const kilometres = kilometresTo(coverage, place);
  return kilometres > NEAR_KILOMETRES ? Math.round(kilometres) : undefined;
}

/** Whether nothing was measured at all, near the place, or near the time. */
export type AirGap = 'none' | 'place' | 'time';

/** Why there is no air data for a trip from this place at this time; undefined when there is some. */
export function gapIn(coverage: Coverage, place: Position, time: number): AirGap | undefined {
  const { hours } = coverage;
  if (!coverage.places.length) return 'none';
  if (kilometresTo(coverage, place) > AIR_REACH.kilometres) return 'place';
  // Surveys alone hold at any time.
  return hours.length && Math.abs(hours[bisectCenter(hours, time)] - time) > AIR_REACH.time
    ? 'time'
    : undefined;
}

/** Undefined when there are no readings. */
export function lastMeasuredHour({
  stations,
  traces,
}: {
  stations: StationTable;
  traces: TraceTable;
}): number | undefined {
  return coverageOf(stations, traces).hours.at(-1);
}
