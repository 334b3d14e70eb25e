import { CAUTIONS } from '../estimate';
import { TIME_BANDS } from './bands';
import { compress } from './field';
import { slotOf, type StudyFrame } from './grid';
import type { PollutantField } from './network';
import { carryOver } from './forecast';

/** One pollutant at every station in one hour, whether or not anything was measured then. */
export interface FieldHour {
  /** Absent in an hour without readings. */
  readings?: Float32Array;
  filled: Float32Array;
  parts: Float32Array;
  /** The standard deviation of what was carried over into an hour without readings. */
  gapSpread: number;
  cautions: number;
}

function fieldHour(frame: StudyFrame, { field, leads }: PollutantField, hour: number): FieldHour {
  const { grid } = field;
  const slot = slotOf(grid, hour);
  if (slot >= 0) {
    const [start, end] = [slot * grid.ids.length, (slot + 1) * grid.ids.length];
    return {
      readings: grid.readings.subarray(start, end),
      filled: field.filled.subarray(start, end),
      parts: field.parts.subarray(start * TIME_BANDS, end * TIME_BANDS),
      gapSpread: 0,
      cautions: 0,
    };
  }
  const { values, spread } = carryOver(field, { frame, leads, hour });
  const parts = new Float32Array(values.length * TIME_BANDS);
  values.forEach((value, site) => (parts[site * TIME_BANDS] = compress(value)));
  const sinceLast = hour - grid.hours[grid.hours.length - 1];
  const cautions = sinceLast > 0 && sinceLast <= 24 ? CAUTIONS.forecast : CAUTIONS.noReadings;
  return { readings: undefined, filled: values, parts, gapSpread: spread, cautions };
}

/** Looks up hours, and remembers them for as long as it is kept. */
export function hourReader(frame: StudyFrame, source: PollutantField): (hour: number) => FieldHour {
  const known = new Map<number, FieldHour>();
  return (hour) => {
    let found = known.get(hour);
    if (!found) known.set(hour, (found = fieldHour(frame, source, hour)));
    return found;
  };
}
