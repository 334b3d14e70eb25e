import { useMemo, type ReactNode } from 'react';
import { boundsOfPositions, widen } from '../../core/geo';
import type { Station } from '../../core/readings';
import { usePalette } from '../charts/colours';
import { useFitMap } from '../map/camera';
import { pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { Outline } from '../readings/outline';
import { useSummary } from './use-summary';

const AROUND_STATION_METRES = 4000;

/** Where the study's readings were taken, closing in on a station that is chosen. */
export function HeldMap({ station }: { station?: Station }): ReactNode {
  const [{ data: summary }, { series }] = [useSummary(), usePalette()];
  const at = station && boundsOfPositions([station]);
  const point = useMemo(
    () => (station && !Number.isNaN(station.lat) ? pointFeature(station) : undefined),
    [station],
  );
  useFitMap(at ? widen(at, AROUND_STATION_METRES) : summary?.bounds);
  const ring = {
    'circle-radius': 10,
    'circle-opacity': 0,
    'circle-stroke-color': series[1],
    'circle-stroke-width': 3,
  };
  return (
    <>
      <Outline sites={summary?.sites} fixes={summary?.fixes} surveyed={summary?.surveyed} />
      <MapLayer id="data-station" level="top" data={point} layers={[{ type: 'circle', paint: ring }]} />
    </>
  );
}
