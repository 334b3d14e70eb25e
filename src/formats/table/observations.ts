import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Station, WordColumn } from '../../core/readings';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { zoneNamed } from '../zones';
import { stationsIn, tracesIn, type Batch } from './batch';
import { NumberReader, WordReader, type Faults } from './cells';
import { mostly, samplesOf, type Table } from './header';
import { checkPosition, ownName, type Layout } from './layout';
import { addLongForm, addMeasured, type Measured } from './measured';
import { kindOf } from './movement';
import { compassValue, isNumber } from './numbers';
import { positionReader } from './positions';
import { readRows } from './rows';
import type { KeyWords } from './series';
import { TimeReader } from './times';
import { DEGREES_PER_POINT, unitNamed } from './units';
import { isKey, isQuantity } from './vocabulary';

interface TableRead {
  /** Absent for a list of stations, which has no times. */
  batch?: Batch;
  list?: Station[];
  length: number;
  notes: Note[];
}

/** Past this share of bad rows or cells, a file is broken or misunderstood, and is refused. */
const TOLERATED = 0.25;
/** A column with more distinct words numbers its rows, and would outweigh all the readings. */
const MOST_TAGS = 100_000;
const READ_ELSEWHERE = new Set(['time', 'lat', 'lon', 'position', 'northSouth', 'eastWest', 'ignore']);

function refuseIfMany(faults: Faults, total: number): void {
  if (faults.first && faults.count > TOLERATED * total) throw new Problem(faults.first);
}

function readerFor(
  table: Table,
  layout: Layout,
  column: number,
  { decimal }: Corrections,
): NumberReader | WordReader | undefined {
  const { role, unit = '' } = layout.columns[column];
  if (READ_ELSEWHERE.has(role)) return undefined;
  if (role === 'wind_direction') {
    const perPoint = unitNamed(unit) === '16 points' ? 1 : DEGREES_PER_POINT;
    return new NumberReader(table, column, { decimal, spelled: (cell) => compassValue(cell, perPoint) });
  }
  if (
    isQuantity(role) ||
    role === 'value' ||
    (role === 'other' && mostly(samplesOf(table, column), isNumber))
  ) {
    return new NumberReader(table, column, { decimal, unit: unitNamed(unit) });
  }
  return new WordReader(table, column, { most: role === 'other' ? MOST_TAGS : undefined });
}

/** A column that was empty at the top of its file may turn out to hold figures. */
function asNumbers({ words, index }: WordColumn): Float64Array | undefined {
  if (!mostly(words.slice(1, 1000), isNumber)) return undefined;
  const numbers = words.map((word) => (word ? Number(word.replace(',', '.')) : NaN));
  return Float64Array.from(index, (word) => (numbers[word] <= -999 ? NaN : numbers[word]));
}

/** Reads a laid-out table as readings or as a list of stations. It fills in the layout's units as they are taken. */
export async function readTable(
  table: Table,
  layout: Layout,
  corrections: Corrections,
  progress: Progress,
): Promise<TableRead> {
  const { sheet } = table;
  const { name: file, conventions = {} } = sheet;
  checkPosition(table, layout);
  const time = layout.time && new TimeReader(file, layout.time);
  const positions = positionReader(table, layout);
  const readers = layout.columns.map((_, column) => readerFor(table, layout, column, corrections));
  const cells = [...positions.cells, ...readers.filter((reader) => !!reader)];
  const { length, faults } = await readRows(table, { time, cells }, progress);

  refuseIfMany(faults, length + faults.count);
  const notes = [...(sheet.notes ?? [])];
  if (faults.first) notes.push(note(text.rowsLeftOut, { count: faults.count, first: faults.first }));
  for (const reader of cells) {
    const isOther = layout.columns[readers.indexOf(reader as NumberReader)]?.role === 'other';
    if (!isOther) refuseIfMany(reader.faults, length);
    const { first, count } = reader.faults;
    if (first) notes.push(note(text.cellsLeftOut, { count, first }));
  }

  const measured: Measured = { values: {}, units: {}, apart: [], notes };
  const keys: KeyWords = {};
  const tags: Record<string, WordColumn> = {};
  let value: Float64Array | undefined;
  layout.columns.forEach((column, at) => {
    const reader = readers[at];
    if (reader instanceof WordReader && reader.overflowed) {
      return void notes.push(note(text.tooManyTags, { file, column: column.heading, limit: MOST_TAGS }));
    }
    const words = reader instanceof WordReader ? reader.finish(length) : undefined;
    if (!reader || words?.words.length === 1) return;
    const numbers = reader instanceof NumberReader ? reader.values.subarray(0, length) : undefined;
    if (column.role === 'value') value = numbers;
    else if (isKey(column.role)) keys[column.role] = words;
    else {
      const figures = numbers ?? (words && asNumbers(words));
      if (figures) column.unit = addMeasured(measured, sheet, column, figures);
      else if (words) tags[ownName(column, (name) => name in tags)] = words;
    }
  });
  const { parameter, unit, ...owners } = keys;
  if (parameter && value) addLongForm(measured, sheet, { parameter, unit, value });

  if (measured.apart.length) notes.push(note(text.keptApart, { file, names: measured.apart.join(', ') }));

  const times = time?.finish(length, corrections.dateOrder);
  const placed = { time: times?.time ?? new Float64Array(), ...positions.finish(length) };
  if (!time || !times) return { list: stationsIn(file, owners, placed).sites, length, notes };

  const kind = corrections.kind ?? conventions.kind ?? kindOf(owners, placed, Object.keys(measured.values));
  const found = kind === 'stations' ? stationsIn(file, owners, placed) : tracesIn(file, owners, length);
  for (const { role, label } of layout.columns) {
    const words = isKey(role) && !found.used.includes(role) && (owners as KeyWords)[role];
    if (words) tags[label] = words;
  }
  const zone = corrections.zone ?? layout.time?.zone ?? conventions.zone;
  const rows = { series: found.series, time: times.time, values: measured.values, tags };
  const common = { file, units: measured.units, local: times.local, zone: zone && zoneNamed(zone) };
  if ('traces' in found) {
    const { channelSpread } = conventions;
    return {
      batch: { ...common, kind: 'traces', rows: { ...rows, ...placed }, traces: found.traces, channelSpread },
      length,
      notes,
    };
  }
  const hourEnding =
    corrections.hourEnding ?? conventions.hourEnding ?? layout.time?.hourEnding ?? time.countsHoursFromOne;
  const batch = {
    ...common,
    kind: 'stations',
    rows,
    sites: found.sites,
    kindUnsaid: !owners.kind,
    hourEnding,
  } as const;
  return { batch, length, notes: [...notes, ...found.notes] };
}
