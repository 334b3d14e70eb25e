import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bounds } from '../core/geo';
import { note } from '../core/messages';
import type { Study } from '../core/study';
import {
  buildGraph,
  graphOf,
  openStreetFile,
  openTileFolder,
  tilesAround,
  type StreetGraph,
  type StreetMap,
} from '../streets';
import { printNotes } from './output';
import { fileInside, statOf } from './paths';
import { lacking, studyAt, studyText } from './study';

const entriesOf = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

async function streetsOfStudy(path: string, { streetFile, streets }: Study): Promise<StreetMap> {
  if (streetFile) return openStreetFile(streetFile.name, streetFile.data);
  if (!streets?.lines.length) throw lacking(path, 'streets');
  if (streets.sketch) printNotes([note(studyText.sketch, { path })]);
  return { graph: buildGraph(streets.lines), places: streets.places };
}

/** Opens a folder of z/x/y tiles, a street file, or the streets of an exported study. */
export async function openStreets(path: string): Promise<StreetMap> {
  const study = await studyAt(path);
  if (study) return streetsOfStudy(path, study);
  if (!(await statOf(path)).isDirectory()) return openStreetFile(path, await openAsBlob(path));
  return openTileFolder(path, {
    list: (inner) => entriesOf(join(path, inner)),
    async read(inner) {
      const file = await fileInside(path, inner);
      return file ? readFile(file) : undefined;
    },
  });
}

/** Of tiles, only those around `area` are read, with a margin for detours. Other files are read whole. */
export async function loadStreets(path: string, area?: Bounds): Promise<StreetGraph> {
  return graphOf(await openStreets(path), area && tilesAround(area));
}
