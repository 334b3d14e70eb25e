import { openAsBlob } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csvLines } from '../core/csv';
import { Problem } from '../core/problem';
import {
  importFiles,
  isLitter,
  MEGABYTE,
  readColumnsOf,
  type ColumnOptions,
  type ColumnSpec,
  type ColumnsRead,
  type Imported,
  type ImportOptions,
  type Source,
} from '../formats';
import { flagNotes, KEEP_FLAGGED, readingsOf } from '../measurements';
import { joinedMeasurements, studyAt, studyText, type InputKind } from './study';
import { markSimulated } from './output';
import { pathText, refuseFolder, statOf } from './paths';

/** Smaller files are read at once, which is faster; larger ones are read piece by piece. */
const READ_AT_ONCE = 20 * MEGABYTE;

/** The file at a path, or every file below a folder. */
async function sourcesAt(path: string): Promise<Source[]> {
  const found = await statOf(path);
  if (!found.isDirectory()) {
    return [{ name: path, data: found.size > READ_AT_ONCE ? await openAsBlob(path) : await readFile(path) }];
  }
  const sources: Source[][] = [];
  for (const name of (await readdir(path)).sort())
    if (!isLitter(name)) sources.push(await sourcesAt(join(path, name)));
  return sources.flat();
}

async function someSourcesAt(path: string): Promise<Source[]> {
  const sources = await sourcesAt(path);
  if (!sources.length) throw new Problem(pathText.emptyFolder, { path });
  return sources;
}

function marked<Read extends { simulated: boolean }>(read: Read): Read {
  if (read.simulated) markSimulated();
  return read;
}

/** A file, folder, zip or exported study, and the kind of table that is wanted of it. */
interface Input {
  path: string;
  kind?: InputKind;
}

async function readInputs(inputs: readonly Input[], options: ImportOptions): Promise<Imported> {
  const found = await Promise.all(
    inputs.map(async (input) => ({ ...input, study: await studyAt(input.path) })),
  );
  const studies = found.flatMap(({ study, ...input }) => (study ? { ...input, study } : []));
  const files = await Promise.all(
    found.map(async ({ path, kind, study }) =>
      (study ? [] : await someSourcesAt(path)).map((source) => ({
        ...source,
        corrections: kind && { kind },
      })),
    ),
  );
  if (!studies.length) return marked(await importFiles(files.flat(), options));

  const into = joinedMeasurements(studies);
  if (options.keepFlagged) into.edits.push(...KEEP_FLAGGED);
  const added =
    studies.length < inputs.length ? await importFiles(files.flat(), { ...options, into }) : undefined;
  const origins = new Set([
    ...studies.map(({ study }) => study.origin === 'simulated'),
    ...(added ? [added.simulated] : []),
  ]);
  if (origins.size > 1 || (added && !added.merged)) throw new Problem(studyText.mixed);
  if (added) return added;
  const readings = readingsOf(into);
  const notes = flagNotes(readings.flags);
  return {
    ...into,
    ...readings,
    notes,
    simulated: origins.has(true),
    merged: true,
    nothingNew: true,
    deferred: [],
  };
}

/** Stations and traces from files, folders, zips or an exported study. */
export async function readObservations(
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<Imported> {
  const read = await readInputs(
    paths.map((path) => ({ path })),
    options,
  );
  // A track that placed a sensor's readings is in the table through them.
  const traces = read.traces.traces.filter(({ id }) => !read.joins.some(({ track }) => track === id));
  return { ...read, traces: { ...read.traces, traces } };
}

/** What `--stations`, `--traces` and `--survey` name. Each option says which kind its files are. */
export function readStudyInputs(
  options: Partial<Record<InputKind, string>> & ColumnOptions,
): Promise<Imported> {
  const inputs = (['stations', 'traces', 'survey'] as const).flatMap((kind) =>
    options[kind] ? { path: options[kind], kind } : [],
  );
  const { zone, dateOrder, decimal } = options;
  return readInputs(inputs, { zone, dateOrder, decimal });
}

/** Chosen columns of a table in any format, one row out for each row in. */
export async function readColumns<const Spec extends ColumnSpec>(
  path: string,
  spec: Spec,
  options: ColumnOptions = {},
): Promise<ColumnsRead<Spec>> {
  await refuseFolder(path);
  const [source] = await sourcesAt(path);
  return marked(await readColumnsOf(source, spec, options));
}

/** A time typed as an option, in any spelling that a table may use. */
export async function readInstant(typed: string, options: ColumnOptions): Promise<number> {
  const data = new TextEncoder().encode(csvLines([['time'], [typed]]));
  return (await readColumnsOf({ name: typed, data }, { time: 'time' }, options)).columns.time[0];
}
