import { least } from 'd3';
import { isMeasure } from '../../core/measures';
import { Problem } from '../../core/problem';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { mostly, samplesOf, type Table } from './header';
import { plainName, readHeading, type Heading } from './heading';
import { figureWithUnit, isNumber } from './numbers';
import { findTime, type TimeColumns } from './time-columns';
import { unitNamed } from './units';
import { conversionsOf, isQuantity } from './vocabulary';

/** One column as it is understood. `role` is a key or a quantity, or `other` or `ignore`. */
export interface LaidColumn {
  heading: string;
  label: string;
  role: string;
  unit?: string;
}

export interface Layout {
  columns: LaidColumn[];
  time?: TimeColumns;
}

const CORRECTED_RANK = -1000;
const TIME_ROLES = new Set(['time', 'year', 'month', 'day', 'hour', 'minute', 'second']);

/** An index or a particle count is never taken for a concentration, nor is a value in a unit that cannot be one. */
export function fitsUnit({ role = '', unit }: Pick<Heading, 'role' | 'unit'>): boolean {
  if (!isQuantity(role) || !unit) return true;
  const named = unitNamed(unit);
  if (role === 'temperature' && named === '°') return true;
  return named
    ? named in conversionsOf(role)
    : !/aqi|index|指数|count|flag|\/|^m?v$|\dm[23]|m-\d/i.test(unit);
}

/** The unit that the next column gives, as in `no2,unit` or `no2,no2_unit`.  */
function unitBeside(table: Table, column: number): string | undefined {
  if (!/units?$|単位$/i.test(table.headings[column + 1] ?? '')) return undefined;
  const [unit, other] = new Set(samplesOf(table, column + 1));
  if (other && unitNamed(other) !== unitNamed(unit)) {
    throw new Problem(text.mixedUnits, {
      file: table.sheet.name,
      column: table.headings[column],
      unit,
      other,
    });
  }
  return unit;
}

function correctedHeadings(table: Table, { columns = {} }: Corrections): Heading[] {
  const corrections = new Map(Object.entries(columns).map(([heading, to]) => [heading.toLowerCase(), to]));
  return table.headings.map((written, column) => {
    const heading = readHeading(written);
    if (isQuantity(heading.role ?? '')) {
      const cells = samplesOf(table, column).slice(0, 20);
      heading.unit ??= figureWithUnit(cells[0] ?? '')?.unit ?? unitBeside(table, column);
      // A "speed" of "fast" is a tag, as is a "no" of "yes", but words in place of PM2.5 are a fault.
      const isWordy = mostly(cells, (cell) => !/\d/.test(cell));
      if (isWordy && (heading.role === 'no' || !isMeasure(heading.role!))) heading.role = 'other';
    }
    const { role, unit } =
      corrections.get(written.toLowerCase()) ?? corrections.get(heading.label.toLowerCase()) ?? {};
    if (role) Object.assign(heading, { role, rank: CORRECTED_RANK });
    if (unit) heading.unit = unit;
    return fitsUnit(heading) ? heading : { ...heading, role: 'other' };
  });
}

/** A column called "id" may just number the rows. */
function numbersRows(table: Table, column: number, time?: TimeColumns): boolean {
  const cells = samplesOf(table, column);
  const times = new Set(table.samples.map((row) => time?.columns.map((at) => row[at]).join()));
  return cells.length > 1 && new Set(cells).size === cells.length && times.size > cells.length / 2;
}

/** Gives each column its role. Of two columns with the same one, the second is kept under its own name. */
export function layOut(table: Table, corrections: Corrections): Layout {
  const headings = correctedHeadings(table, corrections);
  const time = findTime(table, headings);
  const all = headings.map((_, column) => column);
  const isFilled = (column: number): boolean => samplesOf(table, column).length > 0;
  const first = (role: string): number | undefined =>
    least(
      all.filter((column) => headings[column].role === role),
      (column) => headings[column].rank + (isFilled(column) ? 0 : 500),
    );
  const isLong = first('parameter') !== undefined && first('value') !== undefined;

  const roleOf = (column: number): string => {
    const { role = 'other', rank, label } = headings[column];
    if (time?.columns.includes(column)) return 'time';
    if (role === 'ignore' || role === 'zone' || TIME_ROLES.has(role) || !label) return 'ignore';
    if (first(role) !== column) return 'other';
    if (rank === CORRECTED_RANK) return role;
    if (['parameter', 'value', 'unit'].includes(role) && !isLong) return 'other';
    if (role === 'device' && numbersRows(table, column, time)) return 'other';
    if (role === 'position' && !mostly(samplesOf(table, column), (cell) => /\d.*[\s,;].*\d/.test(cell)))
      return 'other';
    return role;
  };
  const columns = headings.map(({ label, unit }, column) => {
    const role = roleOf(column);
    // In a long table a further figure belongs to one parameter, and would clash with those of the others.
    const clashes = isLong && role === 'other' && mostly(samplesOf(table, column), isNumber);
    return { heading: table.headings[column], label, role: clashes ? 'ignore' : role, unit };
  });
  return { columns, time };
}

/** Fails where a table has half of a position. */
export function checkPosition(table: Table, { columns }: Layout): void {
  const [lat, lon] = ['lat', 'lon'].map((axis) => columns.some(({ role }) => role === axis));
  if (lat === lon) return;
  const found = table.headings.join(', ');
  throw new Problem(text.noColumn, { file: table.sheet.name, column: lat ? 'lon' : 'lat', found });
}

/** The name that a column outside the vocabulary is kept under. It never passes for one inside it. */
export function ownName(
  { label, unit }: Pick<LaidColumn, 'label' | 'unit'>,
  taken: (name: string) => boolean,
): string {
  const isTaken = (name: string): boolean => taken(name) || name in Object.prototype;
  if (!isTaken(label) && !isQuantity(readHeading(label).role ?? '')) return label;
  const base = `${label} ${(unit && unitNamed(unit)) ?? plainName(unit ?? '')}`.trim();
  let name = base;
  for (let copy = 2; isTaken(name) || isQuantity(name); copy++) name = `${base} ${copy}`;
  return name;
}
