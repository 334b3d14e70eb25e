import type { Feature, FeatureCollection, Geometry } from 'geojson';
import { OUTER_ROADS } from '../../../data/basemap/outer-roads';
import { PARKS } from '../../../data/basemap/parks';
import { MAIN_LINES, OTHER_LINES } from '../../../data/basemap/railways';
import { RIVERS } from '../../../data/basemap/waters';
import { DISTRICTS, MAJOR_DISTRICTS } from '../../../data/places/districts';
import { RAILWAY_STATIONS } from '../../../data/places/railway-stations';
import { LANDMARKS, NAMED_PARKS } from '../../../data/places/sights';
import type { NamedPoint, Shape } from '../../../data/types';
import type { LonLat } from '../../core/geo';
import { coursePoints } from './course';
import { roundedLine, roundedRing } from './curves';
import { tokyoLines } from './streets';
import { riverLine, tokyoWater } from './water';

const BAY: NamedPoint = ['Tokyo Bay', '東京湾', 'とうきょうわん', 35.622, 139.814];
const SEEN_FROM_AFAR = ['Tokyo', 'Imperial Palace'];

/**
 * `kind` is a layer of the OpenMapTiles schema and `class` one of its classes, so one style draws both.
 * `main` marks what people find their bearings by.
 */
interface Tags {
  kind: string;
  class?: string;
  [other: string]: unknown;
}

const feature = (geometry: Geometry, properties: Tags): Feature => ({
  type: 'Feature',
  geometry,
  properties,
});
const line = (coordinates: LonLat[], tags: Tags): Feature =>
  feature({ type: 'LineString', coordinates }, tags);
const area = (coordinates: LonLat[][], tags: Tags): Feature =>
  feature({ type: 'Polygon', coordinates }, tags);

/** A map needs no bracket to tell two parts of one avenue apart. */
const unbracketed = (name?: string): string | undefined => name?.replace(/ \(.*|（.*/, '');
const named = (en?: string, ja?: string): object => ({
  'name:en': unbracketed(en),
  'name:ja': unbracketed(ja),
});

function labels(points: NamedPoint[], tags: Tags): Feature[] {
  return points.map(([en, ja, , lat, lon], rank) =>
    feature(
      { type: 'Point', coordinates: [lon, lat] },
      { ...tags, ...named(en, ja), rank, ...(SEEN_FROM_AFAR.includes(en) && { main: true }) },
    ),
  );
}

function ways(shapes: Shape[], tags: object, bendMetres: number): Feature[] {
  return shapes.map(([en, ja, course]) =>
    line(roundedLine(coursePoints(course), bendMetres), {
      kind: 'transportation',
      ...tags,
      ...named(en, ja),
    }),
  );
}

/** Everything on the sketch map of Tokyo. */
export function tokyoBasemap(): FeatureCollection {
  const features = [
    ...PARKS.map(([, , edge]) =>
      area([roundedRing(coursePoints(edge), 60)], { kind: 'landcover', class: 'grass' }),
    ),
    ...tokyoWater().map((rings) => area(rings, { kind: 'water' })),
    ...RIVERS.map(([en, ja, metresWide, course]) =>
      line(riverLine(course, metresWide), {
        kind: 'waterway',
        class: metresWide > 100 || en === 'Kanda River' ? 'river' : 'canal',
        ...named(en, ja),
      }),
    ),
    ...ways(OUTER_ROADS, { class: 'secondary' }, 400),
    // Walkable streets keep their corners, because routes are drawn on top of them.
    ...tokyoLines().map(({ points, roadClass, structure, name }) =>
      line(roadClass === 'motorway' ? roundedLine(points, 200) : points, {
        kind: 'transportation',
        class: roadClass,
        brunnel: structure,
        ...named(name?.en, name?.ja),
      }),
    ),
    ...ways(OTHER_LINES, { class: 'rail' }, 400),
    ...ways(MAIN_LINES, { class: 'rail', main: true }, 300),
    ...labels([BAY], { kind: 'water_name', class: 'bay' }),
    ...labels(MAJOR_DISTRICTS, { kind: 'place', class: 'town' }),
    ...labels(DISTRICTS, { kind: 'place', class: 'suburb' }),
    ...labels(RAILWAY_STATIONS, { kind: 'poi', class: 'railway' }),
    ...labels(NAMED_PARKS, { kind: 'poi', class: 'park' }),
    ...labels(LANDMARKS, { kind: 'poi', class: 'attraction' }),
  ];
  return { type: 'FeatureCollection', features };
}
