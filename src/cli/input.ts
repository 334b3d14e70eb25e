import { openAsBlob } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csvLines } from '../core/csv';
import { Problem } from '../core/problem';
import { readColumnsOf, type ColumnOptions, type ColumnSpec, type ColumnsRead } from '../formats/columns';
import { importFiles, type Imported, type ImportOptions } from '../formats/import';
import { MEGABYTE, type Source } from '../formats/source';
import { isLitter } from '../formats/unpack';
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

/** Stations and traces from files, folders or zips in any format that the app imports. */
export async function readObservations(
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<Imported> {
  const read = marked(await importFiles((await Promise.all(paths.map(someSourcesAt))).flat(), options));
  // A track that placed a sensor's readings is in the table through them.
  const traces = read.traces.traces.filter(({ id }) => !read.joinedTracks.includes(id));
  return { ...read, traces: { ...read.traces, traces } };
}

/** What `--stations` and `--traces` name. Each option says which kind its files are. */
export async function readStudyInputs(
  inputs: { stations?: string; traces?: string } & ColumnOptions,
): Promise<Imported> {
  const files = await Promise.all(
    (['stations', 'traces'] as const).map(async (kind) => {
      const sources = inputs[kind] ? await someSourcesAt(inputs[kind]) : [];
      return sources.map((source) => ({ ...source, corrections: { kind } }));
    }),
  );
  const { zone, dateOrder, decimal } = inputs;
  return marked(await importFiles(files.flat(), { zone, dateOrder, decimal }));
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
