import { dot, gridY, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import { extent, format } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { ROLE_NAMES, type Suggestion, type Weighing } from '../../../routing';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { useText } from '../../state/preferences';
import { riskLabel, routeColour } from '../look';
import { detailText as text } from './text';

interface TradeOffProps {
  suggestions: Suggestion[];
  chosen: Suggestion;
  weighing: Weighing;
}

/** Time against risk, with the 90% interval of each route's difference from the fastest. */
export function TradeOff({ suggestions, chosen, weighing }: TradeOffProps): ReactNode {
  const t = useText();
  const palette = usePalette();
  const points = useMemo(
    () =>
      suggestions.map((route) => {
        const { share = 0, margin = 0 } = route.difference?.risk ?? {};
        return {
          name: t(ROLE_NAMES[route.roles[0]]),
          minutes: route.seconds / 60,
          change: 100 * share,
          low: 100 * (share - margin),
          high: 100 * (share + margin),
          colour: routeColour(route, palette),
          radius: route === chosen ? 7 : 5,
        };
      }),
    [suggestions, chosen, palette, t],
  );
  const plot = useMemo((): PlotOptions => {
    const [first = 0, last = 0] = extent(points, (point) => point.minutes);
    const room = Math.max(0.5, (last - first) / 4);
    return {
      height: 150,
      x: { domain: [first - room, last + room], label: t(text.minutes), labelArrow: false, ticks: 5 },
      y: {
        label: null,
        nice: true,
        ticks: 4,
        inset: 8,
        tickFormat: (change: number) => (change ? `${format('+')(change)}%` : '0'),
      },
      r: { type: 'identity' },
      color: { type: 'identity' },
      marginBottom: 34,
      marks: [
        gridY({ ticks: 4 }),
        ruleY([0]),
        ruleX(points, { x: 'minutes', y1: 'low', y2: 'high', stroke: 'colour', strokeWidth: 2 }),
        dot(points, { x: 'minutes', y: 'change', r: 'radius', fill: 'colour', stroke: palette.paper }),
      ],
    };
  }, [points, palette, t]);
  const risk = t(riskLabel(weighing));
  return (
    <Chart
      name="time-against-risk"
      title={t(text.tradeOff, { risk })}
      subtitle={t(text.tradeOffUnit)}
      plot={plot}
      keyItems={points.map(({ name, colour }) => ({ label: name, colour, shape: 'dot' }))}
      table={() => ({
        header: [t(text.route), t(text.minutes), `${risk} (%)`, t(text.low), t(text.high)],
        rows: points.map(({ name, minutes, change, low, high }) => [
          name,
          ...[minutes, change, low, high].map((value) => rounded(value, 1)),
        ]),
      })}
    />
  );
}
