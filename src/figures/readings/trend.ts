import { dot, lineY } from '@observablehq/plot';
import { mean } from 'd3';
import { trendTable, YEAR_DAYS, type Trend, type TrendPoint } from '../../analysis';
import { decimalsFor } from '../../core/precision';
import { DAY } from '../../core/time';
import { withUnit } from '../column-name';
import type { Figure, KeyItem } from '../figure';
import { wallClockAxis } from '../time-axis';
import type { Subject } from './subject';
import { figureText as text } from './text';

/** The trend in a sentence. A few weeks give a slope by the month, since a year's would be far beyond what was seen. */
function verdictOf({ unit, plain, deseasoned }: Trend, { column, format, t }: Subject): string {
  const fit = deseasoned ?? plain!;
  const [slope, low, high] = [fit.slope, fit.low, fit.high].map((value) =>
    unit === 'day' ? value / 12 : value,
  );
  const decimals = decimalsFor((high - low) / 2 || slope, 2);
  const signed = (value: number): string => `${value > 0 ? '+' : ''}${format.number(value, decimals)}`;
  return t(text.trendIs, {
    course: low > 0 ? 'rising' : high < 0 ? 'falling' : 'unclear',
    label: column.label,
    slope: `${signed(slope)} ${column.unit}`.trim(),
    low: signed(low),
    high: signed(high),
    unit,
    seasons: deseasoned ? 'out' : 'in',
  });
}

export function trendFigure(trend: Trend, subject: Subject): Figure | undefined {
  const { unit, points, plain, deseasoned } = trend;
  const fit = deseasoned ?? plain;
  if (!fit) return undefined;
  const { column, language, palette, t } = subject;
  const x = ({ day }: TrendPoint): number => (day + (unit === 'month' ? 15 : 0.5)) * DAY;
  const middle = mean(points, ({ day }) => day / YEAR_DAYS)!;
  const along =
    (slope: number) =>
    ({ day }: TrendPoint): number =>
      fit.intercept + fit.slope * middle + slope * (day / YEAR_DAYS - middle);
  const ends = [points[0], points.at(-1)!];
  const [fitted, line] = [deseasoned ? 'deseasoned' : 'mean', palette.series[1]];
  const meanLabel = t(text.periodMeanOf, { label: withUnit(column), unit, count: 0 });
  const keyItems: KeyItem[] = [
    {
      label: meanLabel,
      colour: deseasoned ? palette.soft : palette.accent,
      shape: deseasoned ? 'ring' : 'dot',
    },
    ...(deseasoned ? [{ label: t(text.deseasoned), colour: palette.accent, shape: 'dot' } as const] : []),
    { label: t(text.theilSen), colour: line },
    { label: t(text.interval), colour: line, shape: 'dash' },
  ];
  return {
    name: 'trend',
    title: t(text.trend),
    subtitle: verdictOf(trend, subject),
    plot: {
      height: 220,
      x: { ...wallClockAxis(language), inset: 4 },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        dot(deseasoned ? points : [], {
          x,
          y: 'mean',
          stroke: palette.soft,
          strokeOpacity: 0.55,
          strokeWidth: 1,
          r: 2,
        }),
        dot(points, { x, y: fitted, fill: palette.accent, r: 2.4 }),
        [fit.low, fit.high].map((slope) =>
          lineY(ends, { x, y: along(slope), stroke: line, strokeWidth: 1, strokeDasharray: '3 3' }),
        ),
        lineY(ends, { x, y: along(fit.slope), stroke: line, strokeWidth: 2 }),
      ],
    },
    keyItems,
    table: () => trendTable(trend),
  };
}
