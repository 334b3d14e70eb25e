import { median } from 'd3';
import { note, type Note } from '../../core/messages';
import { isPollutant, POLLUTANT_TABLE } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import type { WordColumn } from '../../core/readings';
import { text } from '../text';
import { readHeading } from './heading';
import { fitsUnit, ownName, type LaidColumn } from './layout';
import type { Sheet } from './sheet';
import { convertAll, unitNamed, type Unit } from './units';
import { conversionsOf, isQuantity, unitsOf } from './vocabulary';

/** The measured columns of one table, in the units that a study keeps. */
export interface Measured {
  values: Record<string, Float32Array>;
  units: Record<string, string>;
  /** Columns named like a quantity that are an index, a count or in a unit that cannot be converted. */
  apart: string[];
  notes: Note[];
}

const MOST_PARAMETERS = 100;

function someOf(values: Float64Array): number[] {
  const some: number[] = [];
  for (let row = 0; row < values.length && some.length < 1000; row++) if (values[row]) some.push(values[row]);
  return some;
}

/** The unit of a column that names none, where its values are impossible in the usual one. */
function evidentUnit(role: string, values: Float64Array): Unit | undefined {
  const some = someOf(values);
  const middle = Math.abs(median(some) ?? NaN);
  if (role === 'temperature' && middle > 55) return middle > 200 ? 'K' : '°F';
  if (!isPollutant(role)) return undefined;
  const { unit, resolution, typical } = POLLUTANT_TABLE[role];
  // Instruments log in nanograms what is scarce enough to need them.
  if (unit === 'µg/m³' && typical < 5 && middle > 200 * typical) return 'ng/m³';
  const isTiny = middle < 0.15 * resolution && values.every((value) => !(value > 0.5 * resolution));
  return unit === 'ppb' && isTiny ? 'ppm' : undefined;
}

/** Adds a column, converted, and gives the unit that it was taken to be in. */
export function addMeasured(
  measured: Measured,
  sheet: Sheet,
  column: LaidColumn,
  values: Float64Array,
): string | undefined {
  const { role, unit: written } = column;
  if (!isQuantity(role)) {
    const name = ownName(column, (taken) => taken in measured.values);
    measured.values[name] = new Float32Array(values);
    if (written) measured.units[name] = unitNamed(written) ?? written;
    if (written && !fitsUnit({ role: readHeading(column.label).role, unit: written })) {
      measured.apart.push(name);
    }
    return written;
  }
  const [kept] = unitsOf(role);
  const stated = [written, sheet.conventions?.units?.[role]]
    .map((unit) => unitNamed(unit ?? ''))
    .find((unit) => unit && unit in conversionsOf(role));
  const unit = stated ?? evidentUnit(role, values) ?? kept;
  if (!stated && unit !== kept) {
    measured.notes.push(note(text.unitTaken, { file: sheet.name, column: column.heading, unit }));
  }
  convertAll(values, conversionsOf(role)[unit] ?? [1]);
  // A long table may hold one quantity in two units, each in rows of its own.
  const into = measured.values[role];
  if (into) values.forEach((value, row) => Number.isNaN(value) || (into[row] = value));
  else measured.values[role] = new Float32Array(values);
  measured.units[role] = kept;
  return unit;
}

/** Spreads a long table's `parameter`, `unit` and `value` into a column for each parameter. */
export function addLongForm(
  measured: Measured,
  sheet: Sheet,
  { parameter, unit, value }: { parameter: WordColumn; unit?: WordColumn; value: Float64Array },
): void {
  const unitCount = unit?.words.length ?? 1;
  const channels = parameter.index.map((word, row) => word * unitCount + (unit?.index[row] ?? 0));
  const distinct = [...new Set(channels)].filter((channel) => channel >= unitCount);
  if (distinct.length > MOST_PARAMETERS)
    throw new Problem(text.manyParameters, { file: sheet.name, limit: MOST_PARAMETERS });
  for (const channel of distinct) {
    const written = parameter.words[Math.floor(channel / unitCount)];
    const heading = readHeading(written);
    heading.unit = unit?.words[channel % unitCount] || heading.unit;
    const { role = '', label } = heading;
    const fits = isQuantity(role) && fitsUnit(heading);
    const values = value.map((one, row) => (channels[row] === channel ? one : NaN));
    addMeasured(
      measured,
      sheet,
      { heading: written, label, role: fits ? role : 'other', unit: heading.unit },
      values,
    );
  }
}
