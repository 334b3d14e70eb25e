import { useMemo, type ReactNode } from 'react';
import { ROLE_NAMES, type Suggestion } from '../../routing';
import { usePalette } from '../charts/colours';
import { ColourKey } from '../charts/legend';
import { collection, lineFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapLegend } from '../ui/slots';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import type { Pins } from './ends/use-ends';
import { routeColour } from './look';
import { wayParam } from './params';

export function RouteLines({
  suggestions,
  chosen,
  pins,
}: {
  suggestions: Suggestion[];
  chosen: Suggestion;
  pins: Pins;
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
            colour: routeColour(route, palette),
            width: route === chosen ? 6 : 3,
          }),
        ),
      ),
    [suggestions, chosen, palette],
  );
  const [from, to] = [pins.from.at, pins.to.at];
  const approaches = useMemo(
    () =>
      collection([
        lineFeature([[from.lon, from.lat], chosen.line[0]]),
        lineFeature([[to.lon, to.lat], chosen.line[chosen.line.length - 1]]),
      ]),
    [from.lon, from.lat, to.lon, to.lat, chosen],
  );
  return (
    <>
      <MapLayer
        id="approaches"
        level="line"
        data={approaches}
        layers={[
          {
            type: 'line',
            paint: { 'line-color': palette.soft, 'line-width': 2, 'line-dasharray': [1, 1.5] },
          },
        ]}
      />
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
        <ColourKey
          items={suggestions.map((route) => ({
            label: t(ROLE_NAMES[route.roles[0]]),
            colour: routeColour(route, palette),
          }))}
        />
      </MapLegend>
    </>
  );
}
