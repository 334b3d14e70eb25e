import type { ExpressionSpecification, LayerSpecification } from 'maplibre-gl';
import type { BasemapPalette } from './palette';
import { byZoom, fromZoom, IS_MAIN, IS_SKETCHED, ofClass, type LayerSelector } from './schema';

export const MAIN_ROADS = ['trunk', 'primary', 'secondary'];

export const IS_STATION: ExpressionSpecification = [
  'all',
  ofClass('railway'),
  ['!=', ['get', 'subclass'], 'tram_stop'],
];

const ABOVE_GROUND: ExpressionSpecification = ['!=', ['get', 'brunnel'], 'tunnel'];
const IS_LINE: ExpressionSpecification = ['!=', ['geometry-type'], 'Polygon'];
const NO_SIDING: ExpressionSpecification = ['!', ['has', 'service']];
const ROUND = { 'line-cap': 'round', 'line-join': 'round' } as const;

/** Pixels across a road of each class, where a primary road has `pixels`, with `kerb` more. */
function roadWidth(pixels: number, kerb = 0): ExpressionSpecification {
  const width = (share: number): number => share * pixels + kerb;
  // prettier-ignore
  return ['match', ['get', 'class'],
    ['trunk', 'primary'], width(1), 'secondary', width(0.8), 'tertiary', width(0.56), 'minor', width(0.38), width(0.2)];
}

/** Land, water, roads and railways, from the bottom up. */
export function shapeLayers(select: LayerSelector, palette: BasemapPalette): LayerSpecification[] {
  const ways = (...conditions: ExpressionSpecification[]): ReturnType<LayerSelector> =>
    select('transportation', IS_LINE, ...conditions);
  return [
    {
      id: 'green',
      type: 'fill',
      ...select('landcover', ofClass('grass', 'wood')),
      // An air surface underneath shows through.
      paint: { 'fill-color': palette.green, 'fill-opacity': 0.8 },
    },
    { id: 'water', type: 'fill', ...select('water', ABOVE_GROUND), paint: { 'fill-color': palette.water } },
    {
      id: 'streams',
      type: 'line',
      ...select('waterway', ABOVE_GROUND, ofClass('river', 'canal')),
      paint: { 'line-color': palette.water, 'line-width': byZoom(10, 1, 13, 2.6, 16, 4) },
    },
    {
      id: 'buildings',
      type: 'fill',
      minzoom: 15,
      ...select('building'),
      paint: { 'fill-color': palette.building, 'fill-antialias': false },
    },
    {
      id: 'paths',
      type: 'line',
      minzoom: 13,
      // Surveyed maps hold every pavement and crossing, which would smother the streets from afar.
      ...ways(ofClass('path'), ABOVE_GROUND, ['any', fromZoom(15), IS_SKETCHED]),
      paint: {
        'line-color': palette.path,
        'line-width': byZoom(13, 0.7, 17, 1.6),
        'line-dasharray': [2.5, 1.5],
      },
    },
    {
      id: 'kerbs',
      type: 'line',
      ...ways(['any', ofClass(...MAIN_ROADS), ['all', fromZoom(13), ofClass('tertiary')]]),
      layout: ROUND,
      paint: {
        'line-color': palette.kerb,
        'line-width': byZoom(
          10,
          roadWidth(1.1, 0.6),
          12,
          roadWidth(2, 1),
          14,
          roadWidth(5, 1.4),
          18,
          roadWidth(34, 2),
        ),
      },
    },
    {
      id: 'roads',
      type: 'line',
      ...ways([
        'any',
        ofClass(...MAIN_ROADS),
        ['all', fromZoom(11), ofClass('tertiary', 'minor')],
        ['all', fromZoom(15), ofClass('service'), ABOVE_GROUND],
      ]),
      layout: ROUND,
      paint: {
        'line-color': ['case', ofClass(...MAIN_ROADS), palette.road, palette.lane],
        'line-width': byZoom(10, roadWidth(1.1), 12, roadWidth(2), 14, roadWidth(5), 18, roadWidth(34)),
      },
    },
    {
      id: 'expressways',
      type: 'line',
      ...ways(ofClass('motorway')),
      layout: { 'line-join': 'round' },
      paint: {
        'line-color': palette.expressway,
        'line-opacity': ['case', ABOVE_GROUND, 1, 0.4],
        'line-width': byZoom(9, 0.8, 12, 1.6, 14, 2.6, 18, 12),
      },
    },
    {
      id: 'railways',
      type: 'line',
      ...ways(ofClass('rail', 'transit'), ABOVE_GROUND, NO_SIDING),
      layout: { 'line-join': 'round' },
      paint: {
        'line-color': ['case', IS_MAIN, palette.rail, palette.minorRail],
        'line-width': byZoom(10, ['case', IS_MAIN, 1.4, 0.7], 12, ['case', IS_MAIN, 2.4, 1], 16, [
          'case',
          IS_MAIN,
          4.5,
          1.6,
        ]),
      },
    },
    {
      // Japanese maps draw the national railway as a chequered line.
      id: 'chequers',
      type: 'line',
      minzoom: 11,
      ...ways(IS_MAIN),
      paint: {
        'line-color': palette.halo,
        'line-width': byZoom(11, 0.8, 12, 1.2, 16, 2.8),
        'line-dasharray': [5, 5],
      },
    },
    {
      id: 'railway-stations',
      type: 'circle',
      minzoom: 11,
      ...select('poi', IS_STATION, ['any', fromZoom(13), IS_MAIN]),
      paint: {
        'circle-radius': byZoom(12, 2, 16, 3.5),
        'circle-color': palette.halo,
        'circle-stroke-color': palette.rail,
        'circle-stroke-width': 1.2,
      },
    },
  ];
}
