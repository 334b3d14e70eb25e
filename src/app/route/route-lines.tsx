import { useMemo, type ReactNode } from 'react';
import type { Suggestion } from '../../routing/plan';
import { ROLE_NAMES } from '../../routing/text';
import { usePalette } from '../charts/colours';
import { Key } from '../charts/legend';
import { collection, lineFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../shell/slots';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { colourOf } from './look';
import { wayParam } from './params';

export function RouteLines({
  suggestions,
  chosen,
}: {
  suggestions: Suggestion[];
  chosen: Suggestion;
}): ReactNode {
  const t = useText();
  const palette = usePalette();
  const [, choose] = useParam(wayParam);
  const lines = useMemo(
    () =>
      collection(
        suggestions.map((route) =>
          lineFeature(route.line, {
            role: route.roles[0],
            colour: colourOf(route, palette),
            width: route === chosen ? 6 : 3,
          }),
        ),
      ),
    [suggestions, chosen, palette],
  );
  return (
    <>
      <MapLayer
        id="routes"
        level="line"
        data={lines}
        onClick={({ role }) => choose(role as string)}
        layers={[3, 6].flatMap((width) =>
          [true, false].map((casing) => ({
            type: 'line',
            filter: ['==', ['get', 'width'], width],
            layout: { 'line-join': 'round', 'line-cap': 'round' },
            paint: {
              'line-color': casing ? palette.paper : ['get', 'colour'],
              'line-width': width + (casing ? 3 : 0),
            },
          })),
        )}
      />
      <MapLegend>
        <Key
          items={suggestions.map((route) => ({
            label: t(ROLE_NAMES[route.roles[0]]),
            colour: colourOf(route, palette),
          }))}
        />
      </MapLegend>
    </>
  );
}
