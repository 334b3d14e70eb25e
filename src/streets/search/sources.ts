import { planeAt, toLat, toLon, toX, toY, widen, type LonLat, type Position } from '../../core/geo';
import { memoise } from '../../core/memo';
import { indexPositions } from '../../core/point-index';
import type { Place } from '../../core/streets';
import { pointAlong, type StreetGraph } from '../graph';
import type { StreetMap } from '../map';
import { placeOf, type Tags } from '../tags';
import {
  overlap,
  STREET_ZOOM,
  tileLonLat,
  tileName,
  tileRange,
  tilesIn,
  tilesNear,
  type TileAddress,
} from '../tiles/address';
import { inTile } from '../tiles/clip';
import { featuresOf, partsOf, POLYGON } from '../tiles/layers';
import { decodeTile, NO_TILE, type TileSource } from '../tiles/source';
import type { MapPlace } from './place';

/** OpenMapTiles has stations and districts from this zoom on, in tiles 16 times as large. */
const OVERVIEW_ZOOM = 12;

/** In tiles from the middle: about 12 km either way in Tokyo. */
const REACH = { [OVERVIEW_ZOOM]: 1, [STREET_ZOOM]: 6 };

/** These are named after the place beside them, and would crowd it out. */
const FIXTURES = new Set<unknown>([
  'entrance',
  'information',
  'parking',
  'bicycle_parking',
  'bus',
  'toilets',
]);

function poiKind({ class: kind }: Tags): Place['kind'] | undefined {
  if (FIXTURES.has(kind)) return undefined;
  if (kind === 'railway' || kind === 'rail') return 'station';
  return kind === 'park' || kind === 'garden' ? 'park' : 'landmark';
}

const KINDS: Record<string, (properties: Tags) => Place['kind'] | undefined> = {
  poi: poiKind,
  place: () => 'district',
  park: () => 'park',
  transportation_name: ({ class: kind, indoor }) => (kind === 'motorway' || indoor ? undefined : 'street'),
};

function tilePlaces(tile: TileAddress, bytes: Uint8Array): Place[] {
  return Object.entries(KINDS).flatMap(([layer, kindOf]) =>
    featuresOf(bytes, layer).flatMap((feature) => {
      const kind = feature.properties.name && feature.type !== POLYGON && kindOf(feature.properties);
      if (!kind) return [];
      const [xy] = partsOf(feature);
      const middle = 2 * (xy.length >> 2);
      if (kind !== 'street' && !inTile(xy[0], xy[1])) return [];
      return placeOf(feature.properties, kind, tileLonLat(tile, xy[middle], xy[middle + 1]));
    }),
  );
}

const placesByTile = memoise<TileSource, Map<string, Place[]>>(() => new Map());

async function placesOfTile(source: TileSource, tile: TileAddress): Promise<Place[]> {
  const known = placesByTile(source);
  if (!known.has(tileName(tile))) {
    const read = (tile.z === STREET_ZOOM && source.readKept) || source.read;
    // Whatever tiles there are can still be searched when the network is down.
    const bytes = await read(tile).catch(() => NO_TILE);
    if (bytes.length) known.set(tileName(tile), decodeTile(tile, bytes, tilePlaces));
  }
  return known.get(tileName(tile)) ?? [];
}

/** One place for each street's name in each square kilometre. */
const streetsOf = memoise(({ plane, edges, shapes, names }: StreetGraph): Place[] => {
  const places = new Map<string, Place>();
  edges.name.forEach((name, edge) => {
    if (!name) return;
    const [x, y] = pointAlong(shapes, edge, 0.5);
    const place: Place = { name: names[name], kind: 'street', lat: toLat(plane, y), lon: toLon(plane, x) };
    places.set(`${name} ${Math.round(x / 1000)} ${Math.round(y / 1000)}`, place);
  });
  return [...places.values()];
});

/** What can be searched for in a map around a position. The lists keep their identity from call to call. */
export async function placeLists(map: StreetMap, near: Position): Promise<Place[][]> {
  if ('graph' in map) return [map.places, streetsOf(map.graph)];
  const tiles = ([OVERVIEW_ZOOM, STREET_ZOOM] as const).flatMap((z) =>
    tilesIn(overlap(tilesNear(near, z, REACH[z]), tileRange(map.tiles.bounds, z))),
  );
  return Promise.all(tiles.map((tile) => placesOfTile(map.tiles, tile)));
}

/** No landmark marks a corner from further off. */
const BESIDE_METRES = 80;

/** The places near the points of a line. */
export async function placesBeside(map: StreetMap, line: readonly LonLat[]): Promise<MapPlace[]> {
  const corners = line.map(([lon, lat]) => ({ lat, lon }));
  const plane = planeAt(corners[0]);
  const index = indexPositions(plane, corners);
  const under = line.flatMap((point) =>
    tilesIn(tileRange(widen([...point, ...point], BESIDE_METRES), STREET_ZOOM)),
  );
  const tiles = [...new Map(under.map((tile) => [tileName(tile), tile])).values()];
  const lists =
    'graph' in map ? [map.places] : await Promise.all(tiles.map((tile) => placesOfTile(map.tiles, tile)));
  return lists
    .flat()
    .filter(({ lat, lon }) => index.neighbors(toX(plane, lon), toY(plane, lat), 1, BESIDE_METRES).length);
}
