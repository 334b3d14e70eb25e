import type { ExpressionSpecification, LayerSpecification, SymbolLayerSpecification } from 'maplibre-gl';
import type { Language } from '../../core/messages';
import { mapFont } from './fonts';
import type { BasemapPalette } from './palette';
import { byZoom, fromTiles, fromZoom, IS_MAIN, IS_SKETCHED, ofClass, type LayerSelector } from './schema';
import { IS_STATION, MAIN_ROADS } from './shapes';

const NAMES: Record<Language, ExpressionSpecification> = {
  en: ['coalesce', ['get', 'name:en'], ['get', 'name:latin'], ['get', 'name']],
  ja: ['coalesce', ['get', 'name:ja'], ['get', 'name']],
};

type Label = Omit<SymbolLayerSpecification, 'type' | 'paint'> & { colour: string | ExpressionSpecification };

const IS_POINT: ExpressionSpecification = ['==', ['geometry-type'], 'Point'];

/** Where two labels collide, the later one stays. */
export function labelLayers(
  select: LayerSelector,
  palette: BasemapPalette,
  language: Language,
): LayerSpecification[] {
  const label = ({ colour, layout, ...layer }: Label): SymbolLayerSpecification => ({
    // Only tiles are thinned out for afar, where one ward of the sketch would be the only name in the world.
    minzoom: select === fromTiles ? 0 : 9,
    ...layer,
    type: 'symbol',
    layout: {
      'text-field': NAMES[language],
      'text-font': mapFont('Regular'),
      'text-max-width': 8,
      ...layout,
    },
    paint: {
      'text-color': colour,
      'text-halo-color': palette.halo,
      'text-halo-width': 1,
      'text-halo-blur': 0.4,
    },
  });
  // Japanese has no italics, and its letters need more pixels.
  const waterFont = language === 'ja' ? mapFont('Regular') : mapFont('Italic', 'Georgia');
  const extra = language === 'ja' ? 0.5 : 0;
  const stationName: ExpressionSpecification = [
    'concat',
    NAMES[language],
    language === 'ja' ? '駅' : ' Sta.',
  ];
  return [
    label({
      id: 'street-names',
      minzoom: 11,
      ...select('transportation_name', [
        'any',
        IS_MAIN,
        ['all', fromZoom(14), ofClass(...MAIN_ROADS)],
        ['all', fromZoom(15), ofClass('tertiary', 'minor')],
        ['all', fromZoom(16), ofClass('path')],
      ]),
      colour: palette.street,
      layout: {
        'symbol-placement': 'line',
        'symbol-spacing': 420,
        'text-size': byZoom(13, 9.5 + extra, 17, 12),
        'text-offset': ['case', IS_MAIN, ['literal', [0, -0.9]], ['literal', [0, 0]]],
      },
    }),
    label({
      id: 'river-names',
      minzoom: 11,
      ...select(
        'waterway',
        ['any', ofClass('river'), ['all', fromZoom(13), ofClass('canal')]],
        ['!=', ['get', 'brunnel'], 'tunnel'],
      ),
      colour: palette.waterName,
      layout: {
        'symbol-placement': 'line',
        'symbol-spacing': 300,
        'text-max-angle': 40,
        'text-font': waterFont,
        'text-size': byZoom(11, 10.5, 16, 14),
        'text-letter-spacing': language === 'ja' ? 0.3 : 0.05,
      },
    }),
    label({
      id: 'water-names',
      ...select('water_name', IS_POINT, ['any', fromZoom(15), ofClass('bay', 'sea', 'ocean')]),
      colour: palette.waterName,
      layout: {
        'text-font': waterFont,
        'text-size': ['case', ofClass('lake'), 11, 15],
        'text-letter-spacing': 0.15,
      },
    }),
    label({
      id: 'quarter-names',
      ...select('place', [
        'any',
        ['all', fromZoom(12), ofClass('suburb', 'village')],
        ['all', fromZoom(15), ofClass('quarter', 'neighbourhood')],
      ]),
      colour: palette.quarter,
      layout: {
        'text-size': byZoom(12, 10.5 + extra, 15, 13),
        'text-letter-spacing': 0.04,
        'text-padding': 6,
      },
    }),
    label({
      id: 'sight-names',
      ...select('poi', [
        'any',
        ['all', fromZoom(11), IS_MAIN],
        ['all', fromZoom(13), IS_STATION],
        ['all', fromZoom(13), ofClass('park'), ['any', IS_SKETCHED, fromZoom(16)]],
        ['all', fromZoom(14), ofClass('attraction'), ['any', IS_SKETCHED, fromZoom(16)]],
      ]),
      colour: [
        'case',
        IS_STATION,
        palette.district,
        ofClass('attraction'),
        palette.quarter,
        palette.parkName,
      ],
      layout: {
        'text-field': ['case', ['all', IS_STATION, IS_SKETCHED], stationName, NAMES[language]],
        'text-font': mapFont('Medium'),
        'text-size': byZoom(12, 10 + extra, 16, 12),
        'text-max-width': ['case', IS_STATION, 12, 7],
        // A survey names a station once for each line that stops there.
        'text-padding': select === fromTiles ? 16 : 4,
        'text-anchor': ['case', IS_STATION, 'left', 'center'],
        'text-justify': ['case', IS_STATION, 'left', 'center'],
        'text-offset': ['case', IS_STATION, ['literal', [0.55, 0]], ['literal', [0, 0]]],
        'symbol-sort-key': ['case', IS_STATION, 0, 1],
      },
    }),
    label({
      id: 'district-names',
      maxzoom: 15,
      ...select('place', ofClass('city', 'town')),
      colour: palette.district,
      layout: {
        'text-font': mapFont('SemiBold'),
        'text-size': byZoom(10, 9.5 + 4 * extra, 12, 11 + 5 * extra, 14, 13 + 5 * extra),
        'text-transform': 'uppercase',
        'text-letter-spacing': 0.12,
        'text-variable-anchor': ['center', 'top', 'bottom', 'left', 'right'],
        'text-radial-offset': 0.6,
        'symbol-sort-key': ['coalesce', ['get', 'rank'], 99],
      },
    }),
  ];
}
