import { useMemo, type ReactNode } from 'react';
import type { Split } from '../../air/evaluation/split';
import { boundsOf } from '../../core/geo';
import { usePalette } from '../charts/colours';
import { Key } from '../charts/legend';
import { useFitMap } from '../map/camera';
import { collection, lineFeature, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useText } from '../state/preferences';
import { useStudy } from '../studies/current';
import { text } from './text';

/** Frames what is held out, and shows the routes and the stations wherever errors do not take their place. */
export function StudyFrame({ split, waiting }: { split?: Split; waiting: boolean }): ReactNode {
  const t = useText();
  const palette = usePalette();
  const { stations, routes } = useStudy();
  useFitMap(useMemo(() => split && boundsOf(split.lat, split.lon), [split]));
  const sites = useMemo(
    () =>
      collection(stations.sites.filter(({ lat }) => !Number.isNaN(lat)).map((site) => pointFeature(site))),
    [stations],
  );
  const lines = useMemo(() => collection(routes.map(({ points }) => lineFeature(points))), [routes]);
  const ring = {
    'circle-radius': 4,
    'circle-color': palette.paper,
    'circle-stroke-color': palette.ink,
    'circle-stroke-width': 2,
  };
  return (
    <>
      {waiting && (
        <MapLayer
          id="predict-routes"
          level="line"
          data={lines}
          layers={[{ type: 'line', paint: { 'line-color': palette.soft, 'line-width': 2 } }]}
        />
      )}
      {sites.features.length > 0 && (waiting || split?.protocol !== 'stations') && (
        <>
          <MapLayer
            id="predict-stations"
            level="top"
            data={sites}
            layers={[{ type: 'circle', paint: ring }]}
          />
          <MapLegend>
            <Key items={[{ label: t(text.station), colour: palette.ink, shape: 'ring' }]} />
          </MapLegend>
        </>
      )}
    </>
  );
}
