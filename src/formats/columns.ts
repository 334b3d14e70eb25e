import { saysSimulated } from '../core/csv';
import { note, type Note } from '../core/messages';
import { Problem } from '../core/problem';
import { noProgress } from '../core/progress';
import { openSheets } from './open';
import { sizeOf, type Source } from './source';
import { NumberReader, WordReader, type NumberRules } from './table/cells';
import { findTable, type Table } from './table/header';
import { plainName, readHeading, type Heading } from './table/heading';
import { coordinateDegrees, type DecimalMark } from './table/numbers';
import { readRows } from './table/rows';
import type { DateOrder } from './table/stamps';
import { findTime } from './table/time-columns';
import { TimeReader } from './table/times';
import { convertAll, unitNamed } from './table/units';
import { conversionsOf, isQuantity } from './table/vocabulary';
import { text } from './text';
import { unpack } from './unpack';
import { settleTimes, standardZone, zoneNamed, zoneOfPositions } from './zones';

type ColumnType = 'time' | 'number' | 'text';

/** The columns wanted, by name. With `?`, a column may be absent and its cells empty. At most one is a time. */
export type ColumnSpec = Record<string, ColumnType | `${ColumnType}?`>;

type Column<Type> = Type extends `text${string}` ? string[] : Float64Array;

export interface ColumnsRead<Spec extends ColumnSpec> {
  length: number;
  columns: {
    [Name in keyof Spec]: Column<Spec[Name]> | (Spec[Name] extends `${string}?` ? undefined : never);
  };
  notes: Note[];
  /** Some row says that it is simulated, as those of an export do. */
  simulated: boolean;
}

export interface ColumnOptions {
  /** The zone of times that name none. */
  zone?: string;
  /** The zone to take where the table has no coordinates either, such as the study's. */
  fallbackZone?: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
}

/** from_lat, "From latitude" and start_lat are one name. */
function looseName(name: string): string {
  return plainName(name)
    .replace(/latitude|緯度/, 'lat')
    .replace(/longitude|long|lng|経度/, 'lon')
    .replace(/^(?:start|origin|出発地?)(?=lat|lon)/, 'from')
    .replace(/^(?:end|dest|destination|到着地?|目的地)(?=lat|lon)/, 'to')
    .replace(/^(?:filename|photo|image|ファイル名?|写真)$/, 'file')
    .replace(/minutes$|mins$/, 'min');
}

function columnNamed(name: string, table: Table, headings: readonly Heading[]): number {
  const tests: ((heading: Heading, column: number) => boolean)[] = [
    (_, column) => looseName(table.headings[column]) === looseName(name),
    ({ label }) => looseName(label) === looseName(name),
    ({ role }) => role === name,
  ];
  return tests.map((test) => headings.findIndex(test)).find((column) => column >= 0) ?? -1;
}

function rulesFor(name: string): NumberRules {
  const axis = /(?:^|_)(lat|lon)$/.exec(name)?.[1];
  return axis ? { small: true, spelled: coordinateDegrees, largest: axis === 'lat' ? 90 : 180 } : {};
}

async function tableWith(source: Source, spec: ColumnSpec): Promise<Table> {
  if (!sizeOf(source)) throw new Problem(text.emptyFile, { file: source.name });
  const wanted = new Set(Object.keys(spec).map(looseName));
  const recognises = (cell: string): boolean => {
    const { label, role = '' } = readHeading(cell);
    return wanted.has(looseName(cell)) || wanted.has(looseName(label)) || wanted.has(role);
  };
  for (const file of await unpack([source])) {
    for (const sheet of await openSheets(file, recognises)) {
      const table = findTable(sheet, recognises);
      if (table) return table;
    }
  }
  const required = Object.keys(spec).filter((name) => !spec[name].endsWith('?'));
  throw new Problem(text.noHeader, { file: source.name, columns: required.join(', ') });
}

/**
 * Reads chosen columns of a table in any format, one row out for each row in, in order. Since rows answer to
 * rows, one that cannot be read is a failure and is never left out.
 */
export async function readColumnsOf<const Spec extends ColumnSpec>(
  source: Source,
  spec: Spec,
  options: ColumnOptions = {},
): Promise<ColumnsRead<Spec>> {
  const file = source.name;
  const table = await tableWith(source, spec);
  const headings = table.headings.map((written) => readHeading(written));
  const numbers = new Map<string, [NumberReader, column: number]>();
  const words = new Map<string, WordReader>();
  const timeName = Object.keys(spec).find((name) => spec[name].startsWith('time'));
  if (timeName) {
    const column = columnNamed(timeName, table, headings);
    if (column >= 0) headings[column] = { ...headings[column], role: 'time', rank: -1000 };
  }
  const where = timeName ? findTime(table, headings) : undefined;
  for (const [name, type] of Object.entries(spec)) {
    const column = name === timeName ? (where?.columns[0] ?? -1) : columnNamed(name, table, headings);
    const required = !type.endsWith('?');
    if (column < 0 && required) {
      throw new Problem(text.noColumn, { file, column: name, found: table.headings.join(', ') });
    }
    if (column < 0 || name === timeName) continue;
    const rules = { ...rulesFor(name), decimal: options.decimal, required };
    if (type.startsWith('text')) words.set(name, new WordReader(table, column, { required }));
    else numbers.set(name, [new NumberReader(table, column, rules), column]);
  }

  const time = where && new TimeReader(file, where, spec[timeName ?? ''] === 'time?');
  const marks = table.headings.flatMap((heading, column) =>
    plainName(heading) === 'simulated' ? [new WordReader(table, column)] : [],
  );
  const cells = [...Array.from(numbers.values(), ([reader]) => reader), ...words.values(), ...marks];
  const { length, faults } = await readRows(table, { time, cells }, noProgress);
  const fault = faults.first ?? cells.find((reader) => reader.faults.first)?.faults.first;
  if (fault) throw new Problem(fault);

  const columns: Record<string, Float64Array | string[]> = {};
  for (const [name, [reader, column]] of numbers) {
    const values = (columns[name] = reader.values.slice(0, length));
    const { unit: written = '' } = headings[column];
    const [unit, conversions] = [unitNamed(written), conversionsOf(name)];
    if (!Object.keys(conversions).length || !(unit ?? (written && isQuantity(name)))) continue;
    if (!unit || !conversions[unit])
      throw new Problem(text.wrongUnit, { file, column: table.headings[column], name });
    convertAll(values, conversions[unit]);
  }
  for (const [name, reader] of words) {
    const { index } = reader.finish(length);
    columns[name] = Array.from(index, (word) => reader.words[word]);
  }
  const notes: Note[] = [];
  if (time && timeName) {
    const times = time.finish(length, options.dateOrder);
    if (times.local.includes(1)) {
      const [lat = [], lon = []] = [columns.lat, columns.lon] as (Float64Array | undefined)[];
      const named = where.zone ?? table.sheet.conventions?.zone ?? options.zone;
      const zone = named ? zoneNamed(named) : ((await zoneOfPositions(lat, lon)) ?? options.fallbackZone);
      if (!zone) throw new Problem(text.noZone, { file });
      settleTimes(times, [where.standardTime ? standardZone(zone, times.time.find(Boolean)!) : zone]);
      notes.push(note(text.zoneTaken, { file, zone, from: named ? 'given' : 'coordinates' }));
    }
    columns[timeName] = times.time;
  }
  const simulated = marks.some((reader) => reader.words.some(saysSimulated));
  if (simulated) notes.push(text.simulated);
  return { length, columns: columns as ColumnsRead<Spec>['columns'], notes, simulated };
}
