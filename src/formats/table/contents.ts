import { sort } from 'd3';
import { note, type Note } from '../../core/messages';
import type { WordColumn } from '../../core/readings';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { NumberReader, WordReader } from './cells';
import { mostly, samplesOf, type Table } from './header';
import type { Layout } from './layout';
import { Measured, ownName } from './measured';
import { compassValue, isNumber } from './numbers';
import { joinedWords } from './owners';
import type { Question } from './questions';
import type { KeyWords } from './series';
import { DEGREES_PER_POINT, unitNamed } from './units';
import { blankInvalid } from './validity';
import { isKey, isQuantity } from './vocabulary';

/** What a table's rows hold besides their times and positions. */
interface Contents extends Pick<Measured, 'values' | 'units'> {
  keys: KeyWords;
  tags: Record<string, WordColumn>;
  notes: Note[];
  questions: Question[];
}

/** A column with more distinct words numbers its rows, and would outweigh all the readings. */
const MOST_TAGS = 100_000;
const READ_ELSEWHERE = new Set(['time', 'lat', 'lon', 'position', 'northSouth', 'eastWest', 'ignore']);

/** Long runs of digits, and those that start with a zero, name something. As figures they would lose digits. */
const areIdentifiers = (cells: readonly string[]): boolean =>
  cells.every((cell) => /^\d*(?:[.,]0)?$/.test(cell)) && cells.some((cell) => /^\d{8}|^0\d/.test(cell));

const areFigures = (cells: readonly string[]): boolean => mostly(cells, isNumber) && !areIdentifiers(cells);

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
    return new NumberReader(table, column, {
      decimal,
      keepsCodes: true,
      spelled: (cell) => compassValue(cell, perPoint),
    });
  }
  const isOther = role === 'other';
  if (
    isQuantity(role) ||
    role === 'value' ||
    role === 'inlet' ||
    (isOther && areFigures(samplesOf(table, column)))
  )
    return new NumberReader(table, column, {
      decimal,
      keepsCodes: true,
      unit: unitNamed(unit),
      tolerant: isOther,
    });
  return new WordReader(table, column, { most: isOther ? MOST_TAGS : undefined });
}

/** A column that was empty at the top of its file may turn out to hold figures. */
function asNumbers({ words, index }: WordColumn): Float64Array | undefined {
  if (!areFigures(words.slice(1, 1000))) return undefined;
  const numbers = words.map((word) => (word ? Number(word.replace(',', '.')) : NaN));
  return Float64Array.from(index, (word) => numbers[word]);
}

/** Reads the columns that `wanted` roles have, and makes measurements, keys and tags of them. */
export function contentReader(
  table: Table,
  layout: Layout,
  corrections: Corrections,
  wanted: (role: string) => boolean = () => true,
): { cells: (NumberReader | WordReader)[]; finish: (length: number) => Contents } {
  const { name: file, conventions } = table.sheet;
  const read = layout.columns.flatMap((column, at) => {
    const reader = wanted(column.role) && readerFor(table, layout, at, corrections);
    return reader ? { column, reader } : [];
  });
  const finish = (length: number): Contents => {
    const measured = new Measured(table.sheet, layout, corrections);
    const [keys, tags, notes]: [KeyWords, Contents['tags'], Note[]] = [{}, {}, []];
    const flags = read.flatMap(({ column, reader }) =>
      column.role === 'validity' && reader instanceof WordReader
        ? { column, words: reader.finish(length) }
        : [],
    );
    const isLong = read.some(({ column }) => column.role === 'value');
    const codeParts: { rank: number; words: WordColumn }[] = [];
    let value: Float64Array | undefined;
    for (const { column, reader } of read) {
      const { role, heading } = column;
      if (reader instanceof NumberReader) {
        const values = reader.values.subarray(0, length);
        for (const flag of flags) {
          const count = blankInvalid(flag, { role, values }, conventions);
          if (count) notes.push(note(text.markedInvalid, { file, column: flag.column.heading, count }));
        }
        if (role === 'value') value = values;
        else measured.add(column, values);
      } else if (reader.overflowed) {
        notes.push(note(text.tooManyTags, { file, column: heading, limit: MOST_TAGS }));
      } else if (reader.words.length > 1 && !(isLong && role === 'validity')) {
        const words = reader.finish(length);
        if (isKey(role) && role !== 'validity') {
          if (role === 'station') codeParts.push({ rank: column.rank, words });
          keys[role] = words;
          continue;
        }
        const figures = asNumbers(words);
        if (figures) measured.add(column, figures);
        else tags[ownName(column, (name) => name in tags)] = words;
      }
    }
    if (codeParts.length > 1)
      keys.station = joinedWords(sort(codeParts, ({ rank }) => rank).map(({ words }) => words));
    const { parameter, unit, ...owners } = keys;
    if (parameter && value) measured.spread(parameter, unit, value);
    const { questions, notes: taken } = measured.finish();
    return {
      values: measured.values,
      units: measured.units,
      keys: owners,
      tags,
      notes: [...notes, ...taken],
      questions,
    };
  };
  return { cells: read.map(({ reader }) => reader), finish };
}
