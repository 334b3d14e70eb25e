import { bisectLeft } from 'd3';
import { useCallback, useMemo, type ReactNode } from 'react';
import { metresAlong, type LonLat } from '../../core/geo';
import type { ColourScale } from '../../figures/scales';
import { ROLE_NAMES, type Plan, type Suggestion } from '../../routing';
import { RiskMapLayer } from '../air/risk-map/risk-map-layer';
import { RiskMapOptions } from '../air/risk-map/risk-map-options';
import { useRiskMap } from '../air/risk-map/use-risk-map';
import { usePalette } from '../charts/colours';
import { ColourKey } from '../charts/legend';
import { DeckLayer, type DeckLayers } from '../map/deck-layer';
import { collection, lineFeature } from '../map/features';
import type { LayerLook } from '../map/levels';
import { MapLayer } from '../map/map-layer';
import { shadesOf } from '../map/shades';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { MapLegend } from '../ui/slots';
import type { Pins } from './ends/use-ends';
import { routeColour, shownPollutant } from './look';
import { wayParam } from './params';
import type { RouteSetting } from './use-setting';

interface RouteLinesProps {
  plan: Plan;
  chosen: Suggestion;
  pins: Pins;
  setting: RouteSetting;
}

function stroke(
  chosen: boolean,
  colour: string | ['get', string],
  width: number,
  dashes?: number[],
): LayerLook {
  return {
    type: 'line',
    filter: ['==', ['get', 'chosen'], chosen],
    layout: { 'line-join': 'round', 'line-cap': dashes ? 'butt' : 'round' },
    paint: { 'line-color': colour, 'line-width': width, ...(dashes && { 'line-dasharray': dashes }) },
  };
}

/** The routes over the risk map. The chosen one carries the colours of its air inside its own. */
export function RouteLines({ plan, chosen, pins, setting }: RouteLinesProps): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const palette = usePalette();
  const [, choose] = useParam(wayParam);
  const { suggestions } = plan;
  const pollutant = shownPollutant(plan, chosen);
  const levels = pollutant && chosen.profile.levels[pollutant];
  const risk = useRiskMap({
    model: pollutant && setting.model,
    graph: setting.graph,
    measure: pollutant ?? 'no2',
    time: setting.time,
    others: levels,
  });

  const lines = useMemo(
    () =>
      collection(
        suggestions.map((route) =>
          lineFeature(route.line, {
            role: route.roles[0],
            colour: routeColour(route, palette),
            chosen: route === chosen,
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
  const key = (
    <ColourKey
      items={suggestions.map((route) => ({
        label: t(ROLE_NAMES[route.roles[0]]),
        colour: routeColour(route, palette),
        shape: route === chosen ? 'line' : 'dash',
      }))}
    />
  );
  return (
    <>
      <MapLayer
        id="approaches"
        level="area"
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
        level="area"
        data={lines}
        onClick={({ role }) => choose(role as string)}
        layers={[
          stroke(false, palette.paper, 8),
          // Dashes tell a route's own colour from the colours of the air.
          stroke(false, ['get', 'colour'], 4, [2, 0.8]),
          stroke(true, palette.paper, levels ? 17 : 9),
          stroke(true, ['get', 'colour'], levels ? 14 : 6),
          ...(levels ? [stroke(true, palette.paper, 8.5)] : []),
        ]}
      />
      {levels ? (
        <>
          <AirAlong route={chosen} levels={levels} scale={risk.scale} />
          <RiskMapOptions risk={risk} />
          <RiskMapLayer risk={risk} tapsTaken>
            {!phone && key}
          </RiskMapLayer>
        </>
      ) : (
        <MapLegend>{key}</MapLegend>
      )}
    </>
  );
}

interface AirAlongProps {
  route: Suggestion;
  /** By leg. */
  levels: Float32Array;
  scale: ColourScale;
}

function AirAlong({ route: { line, profile }, levels, scale }: AirAlongProps): ReactNode {
  const layers = useCallback<DeckLayers>(
    ({ PathLayer }) => {
      const along = metresAlong(line);
      const colours = line.map((_, point) => {
        const middle = (along[point] + (along[point + 1] ?? along[point])) / 2;
        return shadesOf(scale)(levels[bisectLeft(profile.metres, middle, 0, levels.length - 1)]);
      });
      return [
        new PathLayer<LonLat[]>({
          id: 'air',
          data: [line],
          antialiasing: true,
          jointRounded: true,
          capRounded: true,
          widthUnits: 'pixels',
          getWidth: 6,
          getPath: (path) => path,
          getColor: () => colours,
        }),
      ];
    },
    [line, profile, levels, scale],
  );
  return <DeckLayer id="route-air" level="line" layers={layers} />;
}
