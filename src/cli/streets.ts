import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bounds } from '../core/geo';
import {
  graphOf,
  openStreetFile,
  openTileFolder,
  tilesAround,
  type StreetGraph,
  type StreetMap,
} from '../streets';
import { fileInside, statOf } from './paths';

const entriesOf = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

/** Opens a folder of z/x/y tiles or a street file. */
export async function openStreets(path: string): Promise<StreetMap> {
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
