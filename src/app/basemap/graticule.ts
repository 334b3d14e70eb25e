import { range } from 'd3';
import type { Feature } from 'geojson';
import type { LayerSpecification } from 'maplibre-gl';
import type { LonLat, Position } from '../../core/geo';
import { lineFeature } from '../map/features';
import { mapFont } from './fonts';
import type { BasemapPalette } from './palette';
import { SOURCE } from './schema';

/** Each grid is drawn between the zooms at which its lines are a comfortable distance apart. */
const GRIDS = [
  { degrees: 10, from: 0, until: 6 },
  { degrees: 1, from: 6, until: 9 },
  { degrees: 0.1, from: 9, until: 12 },
  { degrees: 0.01, from: 12, until: 25 },
];
const LINES_EACH_WAY = 60;

/** Parallels and meridians round a place, which give a sense of scale where there is no map. */
export function graticule(middle: Position): Feature[] {
  return GRIDS.flatMap(({ degrees, from, until }) => {
    const steps = (centre: number, limit: number): number[] =>
      range(-LINES_EACH_WAY, LINES_EACH_WAY + 1)
        .map((step) => Number(((Math.round(centre / degrees) + step) * degrees).toFixed(2)))
        .filter((value) => Math.abs(value) <= limit);
    const [lats, lons] = [steps(middle.lat, 85), steps(middle.lon, 180)];
    const line = (ends: LonLat[], value: number, hemispheres: string): Feature =>
      lineFeature(ends, { from, until, name: `${Math.abs(value)}°${hemispheres[Number(value < 0)]}` });
    return [
      ...lats.map((lat) =>
        line(
          [lons[0], lons.at(-1)!].map((lon) => [lon, lat]),
          lat,
          'NS',
        ),
      ),
      ...lons.map((lon) =>
        line(
          [lats[0], lats.at(-1)!].map((lat) => [lon, lat]),
          lon,
          'EW',
        ),
      ),
    ];
  });
}

export function graticuleLayers(palette: BasemapPalette): LayerSpecification[] {
  const shown: Pick<LayerSpecification & { type: 'line' }, 'source' | 'filter'> = {
    source: SOURCE,
    filter: ['all', ['>=', ['zoom'], ['get', 'from']], ['<', ['zoom'], ['get', 'until']]],
  };
  return [
    { id: 'graticule', type: 'line', ...shown, paint: { 'line-color': palette.graticule } },
    {
      id: 'graticule-names',
      type: 'symbol',
      ...shown,
      layout: {
        'symbol-placement': 'line',
        'symbol-spacing': 700,
        'text-field': ['get', 'name'],
        'text-font': mapFont('Regular'),
        'text-size': 10,
        'text-offset': [0, -0.7],
      },
      paint: { 'text-color': palette.street, 'text-opacity': 0.55 },
    },
  ];
}
