import { useMemo, type ReactNode } from 'react';
import { boundsOfLine } from '../../core/geo';
import { usePalette } from '../charts/colours';
import { Key, type KeyItem } from '../charts/legend';
import { useFitMap } from '../map/camera';
import { collection, lineFeature, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useText } from '../state/preferences';
import { useStudy } from '../studies/current';
import { boundsOfTable } from './extent';
import { readingsText } from './text';

/** The study's routes and stations on the map, for a view that has nothing of its own to draw. */
export function StudyOutline(): ReactNode {
  const t = useText();
  const { accent, ink } = usePalette();
  const { routes, stations, traces } = useStudy();
  const data = useMemo(
    () =>
      collection([
        ...routes.map(({ points }) => lineFeature(points)),
        ...stations.sites.filter(({ lat }) => !Number.isNaN(lat)).map((site) => pointFeature(site)),
      ]),
    [routes, stations.sites],
  );
  useFitMap(
    boundsOfTable(stations) ?? boundsOfTable(traces) ?? boundsOfLine(routes.flatMap(({ points }) => points)),
  );
  const items: KeyItem[] = [
    ...(routes.length ? [{ label: t(readingsText.route), colour: accent }] : []),
    ...(stations.sites.length
      ? [{ label: t(readingsText.station), colour: ink, shape: 'dot' as const }]
      : []),
  ];
  return (
    <>
      <MapLayer
        id="study-outline"
        level="line"
        data={data}
        layers={[
          {
            type: 'line',
            layout: { 'line-join': 'round' },
            paint: { 'line-color': accent, 'line-width': 3.5 },
          },
          {
            type: 'circle',
            filter: ['==', '$type', 'Point'],
            paint: { 'circle-color': ink, 'circle-radius': 4.5 },
          },
        ]}
      />
      {items.length > 0 && (
        <MapLegend>
          <Key items={items} />
        </MapLegend>
      )}
    </>
  );
}
