import type { ExpressionSpecification } from 'maplibre-gl';
import { useMemo, type ReactNode } from 'react';
import type { Hazard } from '../../core/hazard';
import { ColourKey } from '../charts/legend';
import { collection, polygonFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../ui/slots';
import { useText } from '../state/preferences';
import { useFloodColours } from './colours';
import { floodText as text } from './text';

/** The closed and suspected areas on the map, with their legend. */
export function FloodLayer({ hazards }: { hazards: readonly Hazard[] }): ReactNode {
  const t = useText();
  const { closed, suspected } = useFloodColours();
  const data = useMemo(
    () =>
      collection(
        hazards.map(({ rings, severity }) => polygonFeature(rings, { closed: severity === 'closed' })),
      ),
    [hazards],
  );
  if (!hazards.length) return null;
  const isClosed: ExpressionSpecification = ['get', 'closed'];
  return (
    <>
      <MapLayer
        id="flood"
        level="area"
        data={data}
        layers={[
          {
            type: 'fill',
            paint: {
              'fill-color': ['case', isClosed, closed, suspected],
              'fill-opacity': ['case', isClosed, 0.45, 0.25],
            },
          },
          { type: 'line', filter: isClosed, paint: { 'line-color': closed, 'line-width': 0.8 } },
          {
            type: 'line',
            filter: ['!', isClosed],
            paint: { 'line-color': suspected, 'line-width': 1.5, 'line-dasharray': [2, 1.5] },
          },
        ]}
      />
      <MapLegend>
        <ColourKey
          items={[
            { label: t(text.closedKey), colour: closed, shape: 'area' },
            { label: t(text.suspectedKey), colour: suspected, shape: 'area' },
          ]}
        />
      </MapLegend>
    </>
  );
}
