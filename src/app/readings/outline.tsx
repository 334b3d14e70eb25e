import { useMemo, type ReactNode } from 'react';
import type { LonLat } from '../../core/geo';
import type { Station } from '../../core/readings';
import type { Study } from '../../core/study';
import { stationName } from '../../figures/names';
import { usePalette } from '../charts/colours';
import { ColourKey, type KeyItem } from '../charts/legend';
import { collection, lineFeature, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../ui/slots';
import { useText } from '../state/preferences';
import { readingsText } from './text';

interface OutlineProps {
  sites?: Station[];
  routes?: Study['routes'];
  /** A sample of the traces' positions. */
  fixes?: LonLat[];
  /** The same of the surveys'. */
  surveyed?: LonLat[];
}

/** Where readings were taken, without their values, and the key to it. */
export function Outline({ sites, routes, fixes, surveyed }: OutlineProps): ReactNode {
  const t = useText();
  const { accent, ink, paper, series } = usePalette();
  const placed = useMemo(() => sites?.filter(({ lat }) => !Number.isNaN(lat)) ?? [], [sites]);
  const stations = useMemo(
    () => collection(placed.map((site, index) => pointFeature(site, { index }))),
    [placed],
  );
  const lines = useMemo(() => collection(routes?.map(({ points }) => lineFeature(points)) ?? []), [routes]);
  const dots = useMemo(() => ({ type: 'MultiPoint' as const, coordinates: fixes ?? [] }), [fixes]);
  const tubes = useMemo(() => ({ type: 'MultiPoint' as const, coordinates: surveyed ?? [] }), [surveyed]);

  const items: KeyItem[] = [];
  if (routes?.length) items.push({ label: t(readingsText.route), colour: accent });
  if (fixes?.length) items.push({ label: t(readingsText.trace), colour: accent, shape: 'dot' });
  if (surveyed?.length) items.push({ label: t(readingsText.surveyed), colour: series[1], shape: 'dot' });
  if (placed.length) items.push({ label: t(readingsText.station), colour: ink, shape: 'ring' });
  if (!items.length) return null;
  return (
    <>
      <MapLayer
        id="outline-routes"
        level="line"
        data={lines}
        layers={[
          {
            type: 'line',
            layout: { 'line-join': 'round' },
            paint: { 'line-color': accent, 'line-width': 3.5 },
          },
        ]}
      />
      <MapLayer
        id="outline-fixes"
        level="line"
        data={dots}
        layers={[{ type: 'circle', paint: { 'circle-radius': 2.5, 'circle-color': accent } }]}
      />
      <MapLayer
        id="outline-surveys"
        level="line"
        data={tubes}
        layers={[{ type: 'circle', paint: { 'circle-radius': 2.5, 'circle-color': series[1] } }]}
      />
      <MapLayer
        id="outline-stations"
        level="top"
        data={stations}
        tooltip={({ index }) => {
          const site = placed.at(index as number);
          return site && t(stationName(site));
        }}
        layers={[
          {
            type: 'circle',
            paint: {
              'circle-radius': 4,
              'circle-color': paper,
              'circle-stroke-color': ink,
              'circle-stroke-width': 2,
            },
          },
        ]}
      />
      <MapLegend>
        <ColourKey items={items} />
      </MapLegend>
    </>
  );
}
