// From one file to what its tables hold.
import { note, type Note } from '../core/messages';
import { pollutantsIn } from '../core/pollutants';
import { stage, type Progress } from '../core/progress';
import { surveyRows } from '../core/survey';
import { withCorrections, type Corrections } from './corrections';
import { openSheets } from './open';
import { previewColumns, previewKey, type Preview } from './preview';
import { asPublished } from './publishers/recognise';
import { fromMemory, type Remembered } from './remember';
import { sizeOf, type Source } from './source';
import type { Gathering } from './study/assemble';
import { readSurvey } from './survey/read';
import { isSurvey } from './survey/recognise';
import type { Batch } from './table/batch';
import { findTable, type Recognises, type Table } from './table/header';
import { readHeading } from './table/heading';
import { layOut } from './table/layout';
import { readTable } from './table/observations';
import type { Question } from './table/questions';
import { sectionOf } from './table/sections';
import type { Conventions, Sheet } from './table/sheet';
import { hoursAcross, shortcoming } from './table/shortcomings';
import { text } from './text';

/** A file with its own corrections, such as the kind that an option gives it. */
export interface ImportFile extends Source {
  corrections?: Corrections;
}

export interface Answers extends Corrections {
  /** Further corrections for the tables of one preview, by its key. */
  byPreview?: Record<string, Corrections>;
  /** What was said of earlier files, by the same key. Whatever is said now comes before it. */
  remembered?: Remembered;
  /** The caller has no use for pollutants, so a table without any is not remarked on. */
  onlyPositions?: boolean;
}

export interface Gathered extends Gathering {
  /** Why each table that gave nothing did so. */
  passedOver: Note[];
  previews: Map<string, Preview>;
  previewOf: Map<Batch, Preview>;
}

/** A preview serves many files, which would each ask the same. */
function ask(preview: Preview, questions: Question[]): void {
  const gist = ({ answers }: Question): string => JSON.stringify(answers);
  preview.questions.push(
    ...questions.filter((own) => !preview.questions.some((other) => gist(other) === gist(own))),
  );
}

async function gatherTable(
  table: Table,
  corrections: Corrections,
  { gathered, preview }: { gathered: Gathered; preview: Preview },
  progress: Progress,
): Promise<void> {
  const { name } = table.sheet;
  const layout = layOut(table, corrections);
  if (!preview.rows) preview.columns = previewColumns(table, layout);
  if (corrections.kind ? corrections.kind === 'survey' : isSurvey(table, layout)) {
    const { notes, questions, ...read } = await readSurvey(table, layout, corrections, progress);
    gathered.notes.push(...notes);
    gathered.surveys.push(read);
    ask(preview, questions);
    preview.rows += surveyRows(read.survey);
    return void Object.assign(preview, { kind: 'survey', columns: previewColumns(table, layout) });
  }
  const lack = shortcoming(table, layout);
  if (lack) return void gathered.passedOver.push(lack);
  const { batch, list, length, notes, questions } = await readTable(table, layout, corrections, progress);
  if (!length) return void gathered.passedOver.push(note(text.noRows, { file: name }));
  gathered.notes.push(...notes);
  ask(preview, questions);
  preview.columns = previewColumns(table, layout, preview.columns);
  preview.rows += length;
  preview.kind = batch?.kind ?? 'list';
  if (batch?.kind === 'stations') preview.hourEnding = batch.hourEnding;
  if (batch) preview.zoned = (preview.zoned ?? true) && !batch.local.includes(1);
  if (batch) gathered.previewOf.set(batch, preview);
  if (batch) gathered.batches.push(batch);
  if (list) gathered.lists.push({ file: name, sites: list });
}

function previewFor(table: Table, { remembered, zone }: Answers, { previews, notes }: Gathered): Preview {
  const { name: file, format } = table.sheet;
  const key = previewKey(table);
  const preview = previews.get(key) ?? { key, files: [], format, columns: [], rows: 0, questions: [] };
  previews.set(key, preview).get(key)!.files.push(file);
  if (remembered && Object.hasOwn(remembered, key)) {
    preview.remembered = fromMemory({ ...remembered[key], ...(zone && { zone: undefined }) });
    notes.push(note(text.answeredBefore, { file }));
  }
  return preview;
}

/** A format that is parsed as it opens has done most of its work by then. */
const OPENING_SHARE = 0.8;

export async function gatherFile(
  file: ImportFile,
  answers: Answers,
  gathered: Gathered,
  progress: Progress,
): Promise<void> {
  const named = Object.keys(answers.columns ?? {}).map((heading) => heading.toLowerCase());
  const recogniser =
    (conventions?: Conventions): Recognises =>
    (cell) =>
      cell.length < 100 && (!!readHeading(cell, conventions).role || named.includes(cell.toLowerCase()));
  let furthest = 0;
  const onward: Progress = (done) => progress((furthest = Math.max(furthest, done)));

  const gatherSheet = async (sheet: Sheet, others?: Sheet[]): Promise<void> => {
    const recognises = recogniser(sheet.conventions);
    const across = hoursAcross(sheet);
    const table = across ? undefined : findTable(sheet, recognises);
    if (!table) {
      const lack = note(sheet.head.length ? text.noHeader : text.noRows, {
        file: sheet.name,
        columns: 'time, lat, lon, pm25',
      });
      return void gathered.passedOver.push(across ?? sheet.notes?.at(-1) ?? lack);
    }
    const preview = previewFor(table, answers, gathered);
    const { kind, dateOrder, decimal, hourEnding, gasUnit, columns } = answers;
    // The import's zone is only a default, and yields to one that a file names.
    const given = Object.entries({
      kind,
      dateOrder,
      decimal,
      hourEnding,
      gasUnit,
      columns,
      ...file.corrections,
    });
    const corrections = withCorrections(
      preview.remembered,
      Object.fromEntries(given.filter(([, value]) => value !== undefined)),
      answers.byPreview?.[preview.key],
    );
    await gatherTable(sectionOf(table, recognises, others), corrections, { gathered, preview }, onward);
  };

  const sheets = await openSheets(file, recogniser(), stage(onward, 0, OPENING_SHARE));
  if (!sheets.length)
    gathered.passedOver.push(note(sizeOf(file) ? text.unknownFormat : text.emptyFile, { file: file.name }));
  for (const sheet of sheets) {
    const [others, first]: [Sheet[], number] = [[], gathered.batches.length];
    await gatherSheet(asPublished(sheet), others);
    for (const other of others) if (other.head.length > 1) await gatherSheet(other);
    const read = gathered.batches.slice(first);
    for (const batch of read) gathered.sourceOf.set(batch, file.name);
    // Nobody looks for a pollutant in a format that is made for tracks, or where only positions are wanted.
    const isTrack = sheet.conventions?.kind === 'traces' || answers.onlyPositions;
    if (read.length && !isTrack && !pollutantsIn(...read.map(({ rows }) => rows)).length)
      gathered.notes.push(note(text.noPollutant, { file: sheet.name }));
  }
}
