import { least } from 'd3';
import { isMeasure } from '../../core/measures';
import { isPollutant } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { mostly, samplesOf, titleFact, type Table } from './header';
import { PUBLISHED_RANK, readHeading, type Heading } from './heading';
import { figureWithUnit, isNumber } from './numbers';
import { findTime, type TimeColumns } from './time-columns';
import { unitNamed } from './units';
import { conversionsOf, isQuantity } from './vocabulary';

/** One column as it is understood. `role` is a key or a quantity, or `other` or `ignore`. */
export interface LaidColumn extends Pick<Heading, 'label' | 'unit' | 'of' | 'rank'> {
  heading: string;
  role: string;
  /** The user gave its role. */
  corrected?: boolean;
  /** It is headed as in the plain tables, whose units are documented, and so are the table's pollutants. */
  documented?: boolean;
}

export interface Layout {
  columns: LaidColumn[];
  /** Those that a long table's rows name, once they have been read. */
  parameters: LaidColumn[];
  time?: TimeColumns;
  /** The whole table is headed as a plain one, and not just some of its columns. */
  plain: boolean;
}

const CORRECTED_RANK = -1000;
const TIME_ROLES = new Set(['time', 'elapsed', 'year', 'month', 'day', 'hour', 'minute', 'second', 'zone']);

/** Whether a unit is one that the role can be in. An index, a count or a word that is not known never is. */
export function fitsUnit({ role = '', unit }: Pick<Heading, 'role' | 'unit'>): boolean {
  if (!isQuantity(role) || !unit) return true;
  const named = unitNamed(unit);
  return !!named && (named in conversionsOf(role) || (role === 'temperature' && named === '°'));
}

/** A heading as the user has corrected it. A quantity in a unit that does not fit is kept apart, unless they insist. */
export function corrected(written: string, heading: Heading, { columns = {} }: Corrections): Heading {
  const names = [written, heading.label].map((name) => name.toLowerCase());
  const [, own] = Object.entries(columns).findLast(([name]) => names.includes(name.toLowerCase())) ?? [];
  const { role = heading.role, unit = heading.unit } = own ?? {};
  const fits = fitsUnit({ role, unit });
  if (own?.role) return { ...heading, role, unit, rank: CORRECTED_RANK };
  return { ...heading, role: fits ? role : 'other', unit };
}

export const laidColumn = (
  heading: string,
  { label, unit, of, rank }: Heading,
  role: string,
): LaidColumn => ({
  heading,
  label,
  role,
  unit,
  of,
  rank,
  corrected: rank === CORRECTED_RANK,
});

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

/** What the heading says, with the unit that the cells, the next column or the titles give. */
function headingOf(table: Table, column: number): Heading {
  const heading = readHeading(table.headings[column], table.sheet.conventions);
  const { role = '', label } = heading;
  if (!isQuantity(role)) return heading;
  const cells = samplesOf(table, column).slice(0, 20);
  // A "speed" of "fast" is a tag, as is a "no" of "yes", but words in place of PM2.5 are a fault.
  if (mostly(cells, (cell) => !/\d/.test(cell)) && (role === 'no' || !isMeasure(role)))
    return { ...heading, role: 'other' };
  heading.unit ??=
    figureWithUnit(cells[0] ?? '')?.unit ??
    unitBeside(table, column) ??
    titleFact(table, `${label} units`, `${label} unit`);
  // A unit given for the whole table is only for the columns that it can be of.
  const common = titleFact(table, 'units', 'unit', '単位');
  if (common && fitsUnit({ role, unit: common })) heading.unit ??= common;
  return heading;
}

/** A column called "id" may just number the rows. */
function numbersRows(table: Table, column: number, time?: TimeColumns): boolean {
  const cells = samplesOf(table, column);
  const times = new Set(table.samples.map((row) => time?.columns.map((at) => row[at]).join()));
  return cells.length > 1 && new Set(cells).size === cells.length && times.size > cells.length / 2;
}

/** Marks the documented columns, and tells whether the table is a plain one throughout. */
function markPlain(columns: readonly LaidColumn[], timed: boolean): boolean {
  const has = (...names: string[]): boolean =>
    columns.some(({ heading }) => names.includes(heading.toLowerCase()));
  // Capitals alone do not make another table of one that has all the plain keys.
  const keyed = has('time') && has('lat') && has('lon') && has('station', 'trace');
  const isPlain = ({ heading, role }: LaidColumn): boolean =>
    (keyed ? heading.toLowerCase() : heading) === role;
  if (columns.some((column) => isPollutant(column.role) && !column.unit && !isPlain(column))) return false;
  for (const column of columns) column.documented = isPlain(column);
  return timed ? has('time') : has('lat');
}

/** Gives each column its role. Of two columns with the same one, the second is kept under its own name. */
export function layOut(table: Table, corrections: Corrections): Layout {
  const { rest = 'other' } = table.sheet.conventions ?? {};
  const headings = table.headings.map((written, at) => {
    const heading = corrected(written, headingOf(table, at), corrections);
    return { ...heading, role: heading.role ?? (rest === 'ignore' ? rest : undefined) };
  });
  const time = findTime(table, headings);
  const having = (role: string): number[] => headings.flatMap((own, at) => (own.role === role ? at : []));
  const first = (role: string): number | undefined =>
    least(having(role), (column) => headings[column].rank + (samplesOf(table, column).length ? 0 : 500));
  const isLong = having('parameter').length > 0 && having('value').length > 0;

  const roleOf = (column: number): string => {
    const { role = 'other', rank, label } = headings[column];
    if (time?.columns.includes(column)) return 'time';
    if (role === 'ignore' || TIME_ROLES.has(role) || !label) return 'ignore';
    // A network may spread a station's code over several columns.
    if (role === 'validity' || (role === 'station' && rank > CORRECTED_RANK && rank < PUBLISHED_RANK / 2))
      return role;
    if (first(role) !== column) return rest;
    if (rank === CORRECTED_RANK) return role;
    if (['parameter', 'value', 'unit'].includes(role) && !isLong) return 'other';
    if (role === 'device' && numbersRows(table, column, time)) return 'other';
    if (role === 'position' && !mostly(samplesOf(table, column), (cell) => /\d.*[\s,;].*\d/.test(cell)))
      return 'other';
    return role;
  };
  const columns = headings.map((heading, column) => {
    const role = roleOf(column);
    // In a long table a further figure belongs to one parameter, and would clash with those of the others.
    const clashes = isLong && role === 'other' && mostly(samplesOf(table, column), isNumber);
    return laidColumn(table.headings[column], heading, clashes ? 'ignore' : role);
  });
  // Where each value has a "Status" after it, that is its own.
  for (const at of having('validity')) {
    if (having('validity').filter((other) => columns[other].heading === columns[at].heading).length > 1)
      columns[at].of ??= columns.slice(0, at).findLast(({ role }) => role !== 'validity')?.role;
  }
  return { columns, parameters: [], time, plain: markPlain(columns, !!time) };
}

/** Fails where a table has half of a position. */
export function checkPosition(table: Table, { columns }: Layout): void {
  const [lat, lon] = ['lat', 'lon'].map((axis) => columns.some(({ role }) => role === axis));
  if (lat === lon) return;
  const found = table.headings.join(', ');
  throw new Problem(text.noColumn, { file: table.sheet.name, column: lat ? 'lon' : 'lat', found });
}
