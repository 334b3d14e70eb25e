import { openAsBlob } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { csvLines } from '../core/csv';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import { readColumnsOf, type ColumnOptions, type ColumnSpec, type ColumnsRead } from '../formats/columns';
import { importFiles, type Imported, type ImportOptions } from '../formats/import';
import { MEGABYTE, type Source } from '../formats/source';
import { isLitter } from '../formats/unpack';

const text = messages('input', {
  missing: { en: '{path}: no such file or folder.', ja: '{path}: ファイルまたはフォルダーがありません。' },
});

/** Smaller files are read at once, which is faster; larger ones are read piece by piece. */
const READ_AT_ONCE = 20 * MEGABYTE;

/** The file at a path, or every file below a folder. */
async function sourcesAt(path: string): Promise<Source[]> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Problem(text.missing, { path }) : error;
  });
  if (!found.isDirectory()) {
    return [{ name: path, data: found.size > READ_AT_ONCE ? await openAsBlob(path) : await readFile(path) }];
  }
  const sources: Source[][] = [];
  for (const name of (await readdir(path)).sort())
    if (!isLitter(name)) sources.push(await sourcesAt(join(path, name)));
  return sources.flat();
}

/** Stations and traces from files, folders or zips in any format that the app imports. */
export async function readObservations(
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<Imported> {
  return importFiles((await Promise.all(paths.map(sourcesAt))).flat(), options);
}

/** What `--stations` and `--traces` name. Each option says which kind its files are. */
export async function readStudyInputs(
  inputs: { stations?: string; traces?: string } & ColumnOptions,
): Promise<Imported> {
  const files = await Promise.all(
    (['stations', 'traces'] as const).map(async (kind) => {
      const sources = inputs[kind] ? await sourcesAt(inputs[kind]) : [];
      return sources.map((source) => ({ ...source, corrections: { kind } }));
    }),
  );
  const { zone, dateOrder, decimal } = inputs;
  return importFiles(files.flat(), { zone, dateOrder, decimal });
}

/** Chosen columns of a table in any format, one row out for each row in. */
export async function readColumns<const Spec extends ColumnSpec>(
  path: string,
  spec: Spec,
  options: ColumnOptions = {},
): Promise<ColumnsRead<Spec>> {
  const [source = { name: path, data: new Uint8Array() }] = await sourcesAt(path);
  return readColumnsOf(source, spec, options);
}

/** A time typed as an option, in any spelling that a table may use. */
export async function readInstant(typed: string, options: ColumnOptions): Promise<number> {
  const data = new TextEncoder().encode(csvLines([['time'], [typed]]));
  return (await readColumnsOf({ name: typed, data }, { time: 'time' }, options)).columns.time[0];
}
