import { note, type Note } from '../core/messages';
import { isPollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import { noProgress, stage, type Progress } from '../core/progress';
import { surveyRows } from '../core/survey';
import type { Corrections } from './corrections';
import { inPlainTerms } from './dialects';
import { condensed } from './notes';
import { openSheets } from './open';
import { previewColumns, previewKey, type Preview } from './preview';
import { sizeOf, type Source } from './source';
import { addGathering, type Imported, type Joining } from './study/add';
import type { Gathering } from './study/assemble';
import { readSurvey } from './survey/read';
import { isSurvey } from './survey/recognise';
import { withShapefilesRead } from './survey/shapefile';
import type { Batch } from './table/batch';
import { findTable, type Recognises, type Table } from './table/header';
import { readHeading } from './table/heading';
import { layOut, type Layout } from './table/layout';
import { readTable } from './table/observations';
import { text } from './text';
import { unpack } from './unpack';

/** A file with its own corrections, such as the kind that an option gives it. */
interface ImportFile extends Source {
  corrections?: Corrections;
}

export interface ImportOptions extends Corrections, Joining {
  /** Further corrections for the tables of one preview, by its key. */
  byPreview?: Record<string, Corrections>;
  /** Filled as tables are understood, so that it can be shown even when the import fails. */
  previews?: Map<string, Preview>;
  progress?: Progress;
}

interface Gathered extends Gathering {
  /** Why each table that gave nothing did so. */
  passedOver: Note[];
  previews: Map<string, Preview>;
  previewOf: Map<Batch, Preview>;
}

const READING_SHARE = 0.85;

/** Why a table cannot hold readings or a list of stations, if it cannot. */
function shortcoming({ sheet, headings, samples }: Table, { columns, time }: Layout): Note | undefined {
  const has = (...roles: string[]): boolean => columns.some(({ role }) => roles.includes(role));
  const params = { file: sheet.name, found: headings.filter(Boolean).slice(0, 12).join(', ') };
  // A README that lists the columns has a header too, but prose below it.
  const isData = (row: string[]): boolean =>
    row.length > 1 && row.some((cell) => /^[-+]?\d/.test(cell.normalize('NFKC')));
  if (!samples.some(isData)) return note(text.noRows, { file: sheet.name });
  if (time)
    return columns.every(({ role }) => role === 'time' || role === 'ignore')
      ? note(text.onlyTimes, params)
      : undefined;
  const measures = (column: number): boolean => samples.some((row) => !/^[01]?$/.test(row[column] ?? ''));
  const hasReadings = columns.some(({ role }, at) => (isPollutant(role) || role === 'value') && measures(at));
  const isList = has('station', 'device', 'name') && has('lat', 'position') && !hasReadings;
  return isList ? undefined : note(text.noColumn, { ...params, column: 'time' });
}

async function gatherTable(
  table: Table,
  corrections: Corrections,
  gathered: Gathered,
  progress: Progress,
): Promise<void> {
  const { name, format } = table.sheet;
  const layout = layOut(table, corrections);
  const key = previewKey(table);
  const preview = gathered.previews.get(key) ?? {
    key,
    files: [],
    format,
    columns: previewColumns(table, layout),
    rows: 0,
  };
  gathered.previews.set(key, preview);
  preview.files.push(name);
  if (corrections.kind ? corrections.kind === 'survey' : isSurvey(table, layout)) {
    const { notes, ...read } = await readSurvey(table, layout, corrections, progress);
    gathered.notes.push(...notes);
    gathered.surveys.push(read);
    preview.rows += surveyRows(read.survey);
    return void Object.assign(preview, { kind: 'survey', columns: previewColumns(table, layout) });
  }
  const lack = shortcoming(table, layout);
  if (lack) return void gathered.passedOver.push(lack);
  const { batch, list, length, notes } = await readTable(table, layout, corrections, progress);
  gathered.notes.push(...notes);
  if (!length) return void gathered.passedOver.push(note(text.noRows, { file: name }));
  preview.columns = previewColumns(table, layout);
  preview.rows += length;
  preview.kind = batch?.kind ?? 'list';
  if (batch?.kind === 'stations') preview.hourEnding = batch.hourEnding;
  if (batch) gathered.previewOf.set(batch, preview);
  if (batch) gathered.batches.push(batch);
  if (list) gathered.lists.push({ file: name, sites: list });
}

async function gatherFile(
  file: ImportFile,
  options: ImportOptions,
  gathered: Gathered,
  progress: Progress,
): Promise<void> {
  const corrected = Object.keys(options.columns ?? {}).map((heading) => heading.toLowerCase());
  const recognises: Recognises = (cell) =>
    cell.length < 100 && (!!readHeading(cell).role || corrected.includes(cell.toLowerCase()));
  const sheets = (await openSheets(file, recognises)).map(inPlainTerms);
  if (!sheets.length)
    gathered.passedOver.push(note(sizeOf(file) ? text.unknownFormat : text.emptyFile, { file: file.name }));
  for (const sheet of sheets) {
    const table = findTable(sheet, recognises);
    if (table) {
      // The import's zone is only a default, and yields to one that a file names.
      const corrections = {
        ...options,
        zone: undefined,
        ...file.corrections,
        ...options.byPreview?.[previewKey(table)],
      };
      await gatherTable(table, corrections, gathered, progress);
    } else {
      const lack = sheet.head.length ? text.noHeader : text.noRows;
      gathered.passedOver.push(
        sheet.notes?.at(-1) ?? note(lack, { file: sheet.name, columns: 'time, lat, lon, pm25' }),
      );
    }
  }
}

/**
 * Reads files of any known format into a study's tables. A file that holds no readings is passed over with a
 * note; one that holds them but is broken or ambiguous fails the whole import.
 */
export async function importFiles(
  given: readonly ImportFile[],
  options: ImportOptions = {},
): Promise<Imported> {
  const { progress = noProgress, previews = new Map<string, Preview>() } = options;
  const gathered: Gathered = {
    batches: [],
    lists: [],
    surveys: [],
    notes: [],
    passedOver: [],
    previews,
    previewOf: new Map(),
    sourceOf: new Map(),
  };
  const files = await withShapefilesRead(await unpack(given));
  const total = files.reduce((bytes, file) => bytes + sizeOf(file), 1) / READING_SHARE;
  let done = 0;
  for (const file of files) {
    const first = gathered.batches.length;
    await gatherFile(file, options, gathered, stage(progress, done / total, (done += sizeOf(file)) / total));
    for (const batch of gathered.batches.slice(first)) gathered.sourceOf.set(batch, file.name);
  }
  const { batches, lists, passedOver, previewOf } = gathered;
  if (!batches.length && !lists.length && !gathered.surveys.length)
    throw new Problem(passedOver[0] ?? text.noFiles);
  const { zoneOf, ...imported } = await addGathering(gathered, options);
  for (const [batch, preview] of previewOf) preview.zone ??= zoneOf.get(batch);
  progress(1);
  return { ...imported, notes: condensed([...passedOver, ...imported.notes]) };
}
