import type { Feature, GeoJSON } from 'geojson';
import { linesOf, planeAt, toLat, toLon, toX, toY, type LonLat } from '../../core/geo';
import { Problem } from '../../core/problem';
import type { StreetLine } from '../../core/streets';
import { addFootprint, inPixels, type Buildings } from '../buildings';
import { rebuildJunctions } from '../junctions';
import { directionOf, fromOpenMapTiles, isBuilding, levelOf, placeOf, wayOf, type Tags } from '../tags';
import { text } from '../text';
import { osmPlaceKind, type FileStreets } from './osm';

const UNITS_PER_METRE = 2;

/** Takes OpenStreetMap's tags, OpenMapTiles' properties or Geofabrik's `fclass`, in any letter case. */
function tagsOf({ properties }: Feature): Tags {
  const entries = Object.entries({ ...properties, ...properties?.tags } as Tags);
  const given = Object.fromEntries(
    entries.filter(([, value]) => value !== null).map(([key, value]) => [key.toLowerCase(), value]),
  );
  if (given.brunnel || given.subclass) return { ...given, ...fromOpenMapTiles(given) };
  // A merged edge lists the values of all its ways.
  const highway = [given.highway ?? given.fclass ?? given.class].flat()[0];
  return { ...given, highway: highway && String(highway).toLowerCase() };
}

export function readGeoJson(name: string, json: GeoJSON): FileStreets {
  const features: Feature[] =
    json.type === 'FeatureCollection'
      ? json.features
      : [json.type === 'Feature' ? json : { type: 'Feature', geometry: json, properties: {} }];
  const tagged = features.map((feature) => ({ geometry: feature.geometry, tags: tagsOf(feature) }));
  // Where some lines say that they are roads, the rest are rivers and railways; where none does, all are streets.
  const classified = tagged.some(({ tags }) => wayOf(tags));
  const drawn = tagged.flatMap(({ geometry, tags }) => {
    const way = wayOf(classified ? tags : { ...tags, highway: 'road' });
    if (!way) return [];
    return linesOf(geometry).map((points) => ({
      way,
      level: levelOf(tags),
      points: directionOf(tags) < 0 ? points.toReversed() : points,
    }));
  });
  const inDegrees = ([lon, lat]: number[]): boolean => Math.abs(lon) <= 180 && Math.abs(lat) <= 90;
  if (!drawn.every(({ points }) => points.every(inDegrees))) throw new Problem(text.notDegrees, { name });

  const [lon, lat] = drawn.find(({ points }) => points.length)?.points[0] ?? [0, 0];
  const plane = planeAt({ lat, lon });
  const onGrid = drawn.map(({ points, level }) => ({
    level,
    xy: points.flatMap(([x, y]) => [toX(plane, x) * UNITS_PER_METRE, toY(plane, y) * UNITS_PER_METRE]),
  }));
  const lines = rebuildJunctions(onGrid).map((xy, line) => {
    const points: LonLat[] = [];
    for (let i = 0; i < xy.length; i += 2) {
      points.push([toLon(plane, xy[i] / UNITS_PER_METRE), toLat(plane, xy[i + 1] / UNITS_PER_METRE)]);
    }
    return { points, ...drawn[line].way };
  });
  const places = tagged.flatMap(({ geometry, tags }) =>
    geometry?.type === 'Point' ? placeOf(tags, osmPlaceKind(tags) ?? 'landmark', geometry.coordinates) : [],
  );
  const buildings: Buildings = new Map();
  for (const { geometry, tags } of tagged) {
    if (!isBuilding(tags)) continue;
    if (geometry?.type === 'Polygon') addFootprint(buildings, geometry.coordinates.map(inPixels));
    if (geometry?.type === 'MultiPolygon')
      for (const rings of geometry.coordinates) addFootprint(buildings, rings.map(inPixels));
  }
  return { lines, places, buildings };
}

const yesOrNo = (allowed: boolean | undefined): string => (allowed ? 'yes' : 'no');

/** A street with the OpenStreetMap tags that `readGeoJson` reads it back from. */
export function streetFeature({
  points,
  roadClass,
  name,
  foot,
  bicycle,
  oneWay,
  structure,
  lanes,
}: StreetLine): Feature {
  const properties = {
    highway: roadClass === 'minor' ? 'residential' : roadClass,
    'name:ja': name?.ja,
    'name:en': name?.en,
    foot: yesOrNo(foot),
    bicycle: yesOrNo(bicycle),
    oneway: yesOrNo(oneWay),
    lanes,
    ...(structure && { [structure]: 'yes' }),
  };
  return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates: points } };
}
