import { lab } from 'd3';
import type { ExpressionSpecification } from 'maplibre-gl';
import { useMemo, type ReactNode } from 'react';
import type { StationReading } from '../../analysis';
import { TOP_AQI } from '../../core/aqi';
import { rounded } from '../../core/csv';
import type { AirMeasure } from '../../core/measures';
import { POLLUTANT_TABLE } from '../../core/pollutants';
import { stationName } from '../../figures/names';
import type { ColourScale } from '../../figures/scales';
import { usePalette } from '../charts/colours';
import { collection, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { readingsText } from '../readings/text';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import { stationParam } from './params';
import { exploreText } from './text';
import { useWindIcon, WIND_ICON } from './wind-icon';

interface StationLayerProps {
  readings: StationReading[];
  measure: AirMeasure;
  scale: ColourScale;
}

/** Further out than this, discs are dots without a number or a wind. */
const DETAIL_ZOOM = 10.8;

const sized = (share: number): ExpressionSpecification => [
  'interpolate',
  ['linear'],
  ['zoom'],
  5,
  3 * share,
  DETAIL_ZOOM - 0.05,
  6.5 * share,
  DETAIL_ZOOM,
  9.5 * share,
  12,
  11.5 * share,
];

/** A disc has room for three characters or so. */
function discLabel(value: number, measure: AirMeasure): string {
  if (measure === 'aqi' && value >= TOP_AQI) return `${TOP_AQI}+`;
  if (value >= 1000) return `${Number((value / 1000).toPrecision(2))}k`;
  const fine = measure !== 'aqi' && POLLUTANT_TABLE[measure].resolution < 1 && value < 10;
  return String(rounded(value, fine ? 1 : 0));
}

export function StationLayer({ readings, measure, scale }: StationLayerProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [chosen, choose] = useParam(stationParam);
  useWindIcon(palette.soft);

  const data = useMemo(() => {
    const features = readings.flatMap((station, site) => {
      if (Number.isNaN(station.lat)) return [];
      const known = !Number.isNaN(station.value);
      const fill = known ? scale(station.value) : palette.paper;
      return pointFeature(station, {
        site,
        fill,
        known,
        label: known ? discLabel(station.value, measure) : '',
        ink: lab(fill).l > 57 ? '#1e2426' : '#ffffff',
        roadside: station.kind === 'roadside',
        chosen: station.id === chosen,
        ...(station.windSpeed > 0 &&
          station.windFrom >= 0 && { speed: station.windSpeed, towards: station.windFrom + 180 }),
      });
    });
    return collection(features);
  }, [readings, measure, scale, palette, chosen]);

  const overlapping = { 'icon-allow-overlap': true, 'icon-ignore-placement': true };
  return (
    <MapLayer
      id="stations"
      level="point"
      data={data}
      layers={[
        {
          type: 'symbol',
          minzoom: DETAIL_ZOOM,
          filter: ['has', 'speed'],
          layout: {
            ...overlapping,
            'icon-image': WIND_ICON,
            'icon-rotate': ['get', 'towards'],
            'icon-size': ['interpolate', ['linear'], ['get', 'speed'], 0, 0.65, 8, 1.5],
          },
        },
        {
          type: 'circle',
          filter: ['get', 'chosen'],
          paint: { 'circle-radius': sized(1.7), 'circle-color': palette.accent, 'circle-opacity': 0.45 },
        },
        {
          type: 'circle',
          layout: { 'circle-sort-key': ['to-number', ['get', 'known']] },
          paint: {
            'circle-radius': sized(1),
            'circle-color': ['get', 'fill'],
            'circle-stroke-color': [
              'case',
              ['get', 'roadside'],
              palette.ink,
              ['get', 'known'],
              palette.paper,
              palette.soft,
            ],
            'circle-stroke-width': ['step', ['zoom'], 0.6, DETAIL_ZOOM, ['case', ['get', 'known'], 1.8, 0.8]],
          },
        },
        {
          type: 'symbol',
          minzoom: DETAIL_ZOOM,
          layout: {
            'text-field': ['get', 'label'],
            'text-font': ['sans-serif'],
            'text-size': 11,
            'text-padding': 4,
          },
          paint: { 'text-color': ['get', 'ink'] },
        },
      ]}
      onClick={({ site }) => choose(readings[site as number].id)}
      tooltip={({ site }) => {
        const station = readings[site as number];
        return (
          <>
            <strong>{t(stationName(station))}</strong>
            {t(readingsText[station.kind])} · {format.air(measure, station.value)}
            {station.windSpeed >= 0 && (
              <p>{t(exploreText.wind, { speed: format.number(station.windSpeed, 1) })}</p>
            )}
          </>
        );
      }}
    />
  );
}
