import { boundsOfLine, type Bounds } from '../../core/geo';
import { areaOfTrip, type Itinerary } from '../../routing';
import { buildGraph, tileCount, tilesAround, type StreetMap } from '../../streets';
import { printNotes } from '../output';
import { openStreets } from '../streets';
import { text } from './text';

/** Trips share a graph of up to this many tiles, about 20 km square. */
const SHARED_TILES = 100;

export async function streetsFor(path: string | undefined): Promise<StreetMap> {
  if (path) return openStreets(path);
  const { tokyoLines } = await import('../../demo');
  printNotes([text.sketch]);
  return { graph: buildGraph(tokyoLines()), places: [] };
}

interface District {
  area: Bounds;
  /** Indices of its trips. */
  rows: number[];
}

const joined = (a: Bounds, b: Bounds): Bounds =>
  boundsOfLine(
    [a, b].flatMap(([west, south, east, north]) => [
      [west, south],
      [east, north],
    ]),
  ) as Bounds;

/** Groups trips that are near each other, so that the tiles between distant ones are never read. */
export function districtsOf(map: StreetMap, trips: readonly Itinerary[]): District[] {
  const districts: District[] = [];
  trips.map(areaOfTrip).forEach((area, row) => {
    const near = districts.find(
      (own) => 'graph' in map || tileCount(tilesAround(joined(own.area, area))) <= SHARED_TILES,
    );
    if (!near) return void districts.push({ area, rows: [row] });
    near.area = joined(near.area, area);
    near.rows.push(row);
  });
  return districts;
}
