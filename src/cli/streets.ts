import { openAsBlob, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AirData, AirInputs } from '../air';
import { boundsOf, centreOf, type Bounds, type Position } from '../core/geo';
import { note } from '../core/messages';
import type { Study } from '../core/study';
import {
  buildGraph,
  describePlaces,
  graphOf,
  isSmallMap,
  openStreetFile,
  openTileFolder,
  tilesAround,
  type StreetGraph,
  type StreetMap,
} from '../streets';
import { printNotes, printProgress } from './output';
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

async function readStreets(path: string): Promise<StreetMap> {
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

const opened = new Map<string, Promise<StreetMap>>();

/** Opens a folder of z/x/y tiles, a street file, or the streets of an exported study, once for all who ask. */
export function openStreets(path: string): Promise<StreetMap> {
  if (!opened.has(path)) opened.set(path, readStreets(path));
  return opened.get(path)!;
}

export interface WantedStreets {
  /** Points that will be asked about, however far apart. */
  at?: { lat: Float64Array; lon: Float64Array };
  /** Other positions whose stations matter, such as the ends of trips. */
  near?: readonly Position[];
}

/** The streets under the walks, and around the surveys, the stations that matter and the wanted points. */
export async function streetsOfData(
  path: string,
  data: AirData,
  { at, near = [] }: WantedStreets,
): Promise<Pick<AirInputs, 'graph' | 'places'>> {
  const map = await openStreets(path);
  if ('graph' in map || isSmallMap(map.tiles.bounds)) return { graph: await graphOf(map) };
  const walked = boundsOf(data.traces.lat, data.traces.lon);
  const asked = Array.from(at?.lat ?? [], (lat, row) => ({ lat, lon: at!.lon[row] }));
  const places = {
    stations: data.stations.sites,
    surveys: data.surveys ?? [],
    at: asked,
    near: walked ? [...near, centreOf(walked)] : near,
  };
  return {
    graph: walked && (await graphOf(map, tilesAround(walked))),
    places: await describePlaces(map, places, printProgress),
  };
}

/** Of tiles, only those around `area` are read, with a margin for detours. Other files are read whole. */
export async function loadStreets(path: string, area?: Bounds): Promise<StreetGraph> {
  return graphOf(await openStreets(path), area && tilesAround(area));
}
