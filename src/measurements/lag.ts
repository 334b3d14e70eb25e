import { clamp } from '../core/clamp';
import type { TraceTable } from '../core/readings';
import { SECOND } from '../core/time';
import { placesOn, valueAt } from './join';
import type { Sensor } from './sensors';

/** Moves each reading of a slow sensor back to when, and where on its own trace, it met that air. */
export function withoutLag(table: TraceTable, sensors: readonly Sensor[]): TraceTable {
  const lagging = sensors.filter(({ lag }) => lag);
  if (!lagging.length) return table;
  const [time, lat, lon] = [table.time, table.lat, table.lon].map((column) => column.slice());
  for (const { lag, traces } of lagging) {
    for (const trace of traces) {
      const { start, end } = trace;
      const own = time.subarray(start, end);
      // Before the trace begins, the sensor is taken to have been where it begins.
      own.set(own.map((instant) => clamp(instant - lag * SECOND, table.time[start], table.time[end - 1])));
      lat.fill(NaN, start, end);
      lon.fill(NaN, start, end);
      for (const place of placesOn(table, trace, { ...trace, time })) {
        lat[place.row] = valueAt(table.lat, place);
        lon[place.row] = valueAt(table.lon, place);
      }
      own.set(table.time.subarray(start, end).map((instant) => instant - lag * SECOND));
    }
  }
  return { ...table, time, lat, lon };
}
