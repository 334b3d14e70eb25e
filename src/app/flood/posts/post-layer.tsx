import { useMemo, type ReactNode } from 'react';
import type { Position } from '../../../core/geo';
import { LIKELY_FLOOD } from '../../../flood';
import { usePalette } from '../../charts/colours';
import { ColourKey, type KeyItem } from '../../charts/legend';
import { collection, pointFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { MapLegend } from '../../ui/slots';
import { setParam, useParam } from '../../state/params';
import { useFloodColours } from '../../flooding/colours';
import { floodTabParam, postParam } from '../../flooding/params';

export interface PostPoint extends Position {
  id: string;
  score: number;
}

interface PostLayerProps {
  points: readonly PostPoint[];
  /** For the legend: of likely floods, and of the rest where they are drawn too. */
  label: string;
  otherLabel?: string;
}

export function PostLayer({ points, label, otherLabel }: PostLayerProps): ReactNode {
  const { ink, paper, accent } = usePalette();
  const { quiet } = useFloodColours();
  const [selected, select] = useParam(postParam);
  const data = useMemo(
    () =>
      collection(
        points.map((point) => pointFeature(point, { id: point.id, likely: point.score >= LIKELY_FLOOD })),
      ),
    [points],
  );
  if (!points.length) return null;
  const items: KeyItem[] = [{ label, colour: ink, shape: 'dot' }];
  if (otherLabel) items.push({ label: otherLabel, colour: quiet, shape: 'ring' });
  return (
    <>
      <MapLayer
        id="posts"
        level="point"
        data={data}
        layers={[
          {
            type: 'circle',
            filter: ['==', ['get', 'id'], selected ?? ''],
            paint: { 'circle-radius': 13, 'circle-color': accent, 'circle-opacity': 0.4 },
          },
          {
            type: 'circle',
            layout: { 'circle-sort-key': ['case', ['get', 'likely'], 1, 0] },
            paint: {
              'circle-radius': ['case', ['get', 'likely'], 5.5, 3.5],
              'circle-color': ['case', ['get', 'likely'], ink, paper],
              'circle-stroke-color': ['case', ['get', 'likely'], paper, quiet],
              'circle-stroke-width': 1.5,
            },
          },
        ]}
        onClick={({ id }) => {
          select(id);
          setParam(floodTabParam, 'posts');
        }}
      />
      <MapLegend>
        <ColourKey items={items} />
      </MapLegend>
    </>
  );
}
