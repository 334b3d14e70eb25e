import { openAsBlob } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csvLines } from '../core/csv';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import {
  importFiles,
  isLitter,
  MEGABYTE,
  readColumnsOf,
  remember,
  zoneNamed,
  type ColumnOptions,
  type ColumnSpec,
  type ColumnsRead,
  type Corrections,
  type Imported,
  type ImportOptions,
  type Preview,
  type Source,
} from '../formats';
import { flagNotes, KEEP_FLAGGED, readingsOf } from '../measurements';
import { joinedMeasurements, studyAt, studyText, type InputKind } from './study';
import { readAnswers, writeAnswers } from './answers';
import type { ReadingOptions } from './reading-options';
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

const text = messages('cli.input', {
  noSuchHeading: {
    en: 'No table has a column "{heading}".',
    ja: '「{heading}」という列はどの表にもありません。',
  },
});

type Options = ImportOptions & ReadingOptions;

/** Imports with the answers that the options and the file of answers give, and adds the former to the latter. */
async function importAnswered(
  files: Parameters<typeof importFiles>[0],
  { column: columns = {}, answers, previews = new Map(), ...options }: Options,
): Promise<Imported> {
  const remembered = answers ? await readAnswers(answers) : {};
  const imported = await importFiles(files, { ...options, columns, previews, remembered });
  const tables = [...previews.values()];
  const names = tables.flatMap((own) => own.columns.flatMap(({ heading, label }) => [heading, label]));
  const heading = Object.keys(columns).find(
    (key) => !names.some((name) => name.toLowerCase() === key.toLowerCase()),
  );
  if (heading) throw new Problem(text.noSuchHeading, { heading });
  const { kind, dateOrder, decimal, hourEnding, gasUnit } = options;
  const saidOf = ({ zone }: Preview): Corrections => {
    const used = options.zone && zoneNamed(options.zone) === zone ? zone : undefined;
    const said = Object.entries({ kind, dateOrder, decimal, hourEnding, gasUnit, columns, zone: used });
    return Object.fromEntries(said.filter(([, answer]) => answer !== undefined));
  };
  if (answers) await writeAnswers(answers, remember(remembered, tables, saidOf));
  return imported;
}

async function readInputs(inputs: readonly Input[], options: Options): Promise<Imported> {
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
  if (!studies.length) return marked(await importAnswered(files.flat(), options));

  const into = joinedMeasurements(studies);
  if (options.keepFlagged) into.edits.push(...KEEP_FLAGGED);
  const added =
    studies.length < inputs.length ? await importAnswered(files.flat(), { ...options, into }) : undefined;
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
export async function readObservations(paths: readonly string[], options: Options = {}): Promise<Imported> {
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
  options: Partial<Record<InputKind, string>> & ReadingOptions,
): Promise<Imported> {
  const inputs = (['stations', 'traces', 'survey'] as const).flatMap((kind) =>
    options[kind] ? { path: options[kind], kind } : [],
  );
  const { zone, dateOrder, decimal, column, gasUnit, answers } = options;
  return readInputs(inputs, { zone, dateOrder, decimal, column, gasUnit, answers });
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
