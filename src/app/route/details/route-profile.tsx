import { areaY, gridY, lineY, ruleY, type PlotOptions } from '@observablehq/plot';
import { bisectLeft } from 'd3';
import { useMemo, useState, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { metresAlong, type Position } from '../../../core/geo';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import type { Pollutant } from '../../../core/pollutants';
import { ROLE_NAMES, type Plan, type Suggestion } from '../../../routing';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { Cursor } from '../../charts/cursor';
import { MapMarker } from '../../map/map-marker';
import { useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { routeColour, shownPollutant } from '../look';
import { routeText } from '../text';
import { detailText as text } from './text';

/** A pollutant along a route, or else congestion in per cent. Each value holds up to its `km`. */
function stepsOf({ profile }: Suggestion, pollutant?: Pollutant): { km: number; value: number }[] {
  const level = pollutant && profile.levels[pollutant];
  const steps = Array.from(profile.metres, (metres, i) => ({
    km: metres / 1000,
    value: level ? level[i] : 100 * profile.congestion[i],
  }));
  return [{ ...steps[0], km: 0 }, ...steps];
}

function positionAt({ line }: Suggestion, metres: number): Position {
  const along = metresAlong(line);
  const next = bisectLeft(along, metres, 1, line.length - 1);
  const share = Math.min(1, (metres - along[next - 1]) / (along[next] - along[next - 1])) || 0;
  const [lon, lat] = [0, 1].map(
    (axis) => line[next - 1][axis] + share * (line[next][axis] - line[next - 1][axis]),
  );
  return { lat, lon };
}

export function RouteProfile({ route, plan }: { route: Suggestion; plan: Plan }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [km, setKm] = useState<number>();
  const [fastest] = plan.suggestions;
  const pollutant = shownPollutant(plan, route);
  const steps = useMemo(() => stepsOf(route, pollutant), [route, pollutant]);
  const plot = useMemo((): PlotOptions => {
    const along = { x: 'km', y: 'value', curve: 'step-before' } as const;
    const colour = routeColour(route, palette);
    return {
      height: 150,
      marginBottom: 34,
      x: { label: 'km', labelArrow: false, ticks: 5 },
      y: { label: null, zero: true, nice: true, ticks: 4 },
      marks: [
        gridY({ ticks: 4 }),
        areaY(steps, { ...along, fill: colour, fillOpacity: 0.14 }),
        route !== fastest
          ? lineY(stepsOf(fastest, pollutant), {
              ...along,
              stroke: routeColour(fastest, palette),
              strokeWidth: 1,
            })
          : undefined,
        lineY(steps, { ...along, stroke: colour, strokeWidth: 2 }),
        ruleY([0]),
      ],
    };
  }, [route, fastest, steps, pollutant, palette]);

  const [what, unit] = pollutant ? [AIR_LABELS[pollutant], UNITS[pollutant]] : [t(routeText.congestion), '%'];
  const pointed = km === undefined ? undefined : steps.find((step) => step.km >= km);
  return (
    <Chart
      name="route-profile"
      title={t(text.profile, { what })}
      subtitle={pollutant ? t(text.predicted, { unit }) : unit}
      plot={plot}
      keyItems={[...new Set([route, fastest])].map((own) => ({
        label: t(ROLE_NAMES[own.roles[0]]),
        colour: routeColour(own, palette),
      }))}
      table={() => ({
        header: ['km', `${what} (${unit})`],
        rows: steps.map((step) => [rounded(step.km, 3), rounded(step.value, 1)]),
      })}
      overlay={(drawn) => (
        <Cursor
          drawn={drawn}
          at={km}
          label={pointed && `${format.number(pointed.value, 1)} ${unit}`}
          onHover={setKm}
        />
      )}
    >
      {km !== undefined && (
        <MapMarker at={positionAt(route, 1000 * km)}>
          <span className="route-spot" />
        </MapMarker>
      )}
    </Chart>
  );
}
