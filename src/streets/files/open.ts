import { Problem } from '../../core/problem';
import { buildGraph } from '../build-graph';
import type { StreetMap } from '../map';
import { text } from '../text';
import { readGeoJson } from './geojson';
import { readOsm } from './osm';
import { openPmtiles } from './pmtiles';
import { streetFormatOf } from './recognise';

/** For the formats that are read whole. A large city's extract fits, and a country's does not. */
const LIMIT_MEGABYTES = 100;

async function read(name: string, file: Blob): Promise<StreetMap> {
  const format = await streetFormatOf(file);
  if (!format) throw new Problem(text.unknownFile, { name });
  if (format === 'pmtiles') return { tiles: await openPmtiles(name, file) };
  if (file.size > LIMIT_MEGABYTES * 1e6)
    throw new Problem(text.tooLarge, { name, megabytes: LIMIT_MEGABYTES });
  const { lines, places, buildings } =
    format === 'osm'
      ? readOsm(new Uint8Array(await file.arrayBuffer()))
      : readGeoJson(name, JSON.parse(await file.text()));
  if (!lines.length) throw new Problem(text.noStreetsIn, { name });
  return { graph: buildGraph(lines, buildings), places };
}

/** Opens PMTiles, an .osm.pbf or GeoJSON, going by what is in it. */
export async function openStreetFile(name: string, file: Blob): Promise<StreetMap> {
  try {
    return await read(name, file);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(text.damagedFile, { name, detail: (error as Error).message });
  }
}
