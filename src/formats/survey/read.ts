import { saysSimulated } from '../../core/csv';
import type { LonLat } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { isPollutant, POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { mapValues } from '../../core/records';
import { takeRows } from '../../core/rows';
import { surveyOf, type SurveyTable } from '../../core/survey';
import type { Corrections } from '../corrections';
import { WordReader } from '../table/cells';
import { contentReader } from '../table/contents';
import { samplesOf, type Table } from '../table/header';
import { checkPosition, type Layout } from '../table/layout';
import { positionReader } from '../table/positions';
import type { Question } from '../table/questions';
import { faultNotes, readRows } from '../table/rows';
import { shapeColumn } from './recognise';
import { shapesIn } from './shapes';
import { text } from './text';

export interface SurveyRead {
  file: string;
  survey: SurveyTable;
  /** It is an export of simulated values. */
  simulated: boolean;
}

const inDegrees = ([lon, lat]: LonLat): boolean => Math.abs(lon) <= 180 && Math.abs(lat) <= 90;

/** Gives, for each row, its points or lines. */
function shapeReader(
  table: Table,
  layout: Layout,
): Pick<ReturnType<typeof positionReader>, 'cells'> & { finish: (length: number) => LonLat[][][] } {
  const column = shapeColumn(table, layout);
  if (column < 0) {
    const positions = positionReader(table, layout);
    const finish = (length: number): LonLat[][][] => {
      const { lat, lon } = positions.finish(length);
      return Array.from(lat, (north, row) => (Number.isNaN(north) ? [] : [[[lon[row], north]]]));
    };
    return { cells: positions.cells, finish };
  }
  const reader = new WordReader(table, column);
  const finish = (length: number): LonLat[][][] => {
    const shapes = reader.words.map(shapesIn);
    if (!shapes.flat(2).every(inDegrees)) throw new Problem(text.notDegrees, { file: table.sheet.name });
    return Array.from(reader.finish(length).index, (word) => shapes[word]);
  };
  return { cells: [reader], finish };
}

/** Reads a laid-out table as long-term means, whatever times it has. It fills in the layout's units. */
export async function readSurvey(
  table: Table,
  layout: Layout,
  corrections: Corrections,
  progress: Progress,
): Promise<SurveyRead & { notes: Note[]; questions: Question[] }> {
  const { name: file } = table.sheet;
  checkPosition(table, layout);
  const places = shapeReader(table, layout);
  const contents = contentReader(
    table,
    layout,
    corrections,
    (role) => isPollutant(role) || role === 'validity',
  );
  const cells = [...places.cells, ...contents.cells];
  const { length, faults } = await readRows(table, { cells }, progress);
  const leftOut = faultNotes(faults, cells, length);
  const { values: figures, questions, notes: taken } = contents.finish(length);
  const measured = Object.fromEntries(Object.entries(figures).filter(([name]) => isPollutant(name)));

  // Maps mark a street that was not measured with 0 or −1, and no air is that clean for long.
  const values = mapValues(measured, (column, name) =>
    column.map((value) =>
      value > 0 && value <= POLLUTANT_TABLE[name as Pollutant].plausible[1] ? value : NaN,
    ),
  );
  const parts = places
    .finish(length)
    .flatMap((shapes, row) =>
      Object.values(values).some((column) => column[row] > 0) ? shapes.map((shape) => ({ shape, row })) : [],
    );
  if (!parts.length && !questions.length)
    throw new Problem(text.noValues, { file, found: table.headings.join(', ') });
  const rows = parts.map(({ row }) => row);
  const count = new Set(rows).size;
  const notes = [...leftOut, ...taken, ...(layout.time ? [] : [note(text.taken, { file, count })])];
  if (count < length) notes.push(note(text.unplaced, { file, count: length - count }));
  const survey = surveyOf(
    parts.map(({ shape }) => shape),
    mapValues(values, (column) => takeRows(column, rows)),
  );
  const mark = table.headings.indexOf('simulated');
  return {
    file,
    survey,
    notes,
    questions,
    simulated: mark >= 0 && samplesOf(table, mark).some(saysSimulated),
  };
}
