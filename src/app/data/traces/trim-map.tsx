import { useMemo, type ReactNode } from 'react';
import { boundsOfPositions, type LonLat } from '../../../core/geo';
import type { RawTrace } from '../../../measurements';
import { usePalette } from '../../charts/colours';
import { ColourKey, type KeyItem } from '../../charts/legend';
import { useFitMap } from '../../map/camera';
import { collection, lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { useText } from '../../state/preferences';
import { MapLegend } from '../../ui/slots';
import { traceText as text } from './text';

export function useTrimKey(): KeyItem[] {
  const [t, { accent, series }] = [useText(), usePalette()];
  return [
    { label: t(text.stays), colour: accent },
    { label: t(text.goes), colour: series[1] },
  ];
}

/** The whole trace, with what goes drawn over what stays, since a walk often comes back the way it went. */
export function TrimMap({ raw: { points }, kept }: { raw: RawTrace; kept: number[] }): ReactNode {
  const key = useTrimKey();
  const fixes = useMemo(() => points.filter(({ lat }) => !Number.isNaN(lat)), [points]);
  const lines = useMemo(() => {
    const between = (from: number, until: number, goes: boolean): ReturnType<typeof lineFeature> =>
      lineFeature(
        fixes.filter(({ time }) => time >= from && time <= until).map(({ lon, lat }): LonLat => [lon, lat]),
        { goes },
      );
    const parts = [
      between(kept[0], kept[1], false),
      between(-Infinity, kept[0], true),
      between(kept[1], Infinity, true),
    ];
    return collection(parts.filter(({ geometry }) => geometry.coordinates.length > 1));
  }, [fixes, kept]);
  useFitMap(boundsOfPositions(fixes));
  if (!fixes.length) return null;
  return (
    <>
      <MapLayer
        id="data-trim"
        level="line"
        data={lines}
        layers={[
          {
            type: 'line',
            layout: { 'line-join': 'round', 'line-cap': 'round' },
            paint: { 'line-color': ['case', ['get', 'goes'], key[1].colour, key[0].colour], 'line-width': 4 },
          },
        ]}
      />
      <MapLegend>
        <ColourKey items={key} />
      </MapLegend>
    </>
  );
}
