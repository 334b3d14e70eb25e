import { line, text as textMark } from '@observablehq/plot';
import { least, max, range, sum, ticks } from 'd3';
import type { MultiPoint } from 'geojson';
import { useMemo, type ReactNode } from 'react';
import { SECTORS } from '../../analysis';
import { rounded } from '../../core/csv';
import { RADIANS } from '../../core/geo';
import { amountCell } from '../../core/precision';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { rampItems } from '../charts/legend';
import { columnScale } from '../charts/scales';
import { withUnit } from '../readings/use-columns';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const SECTOR_DEGREES = 360 / SECTORS;
const FRAME: MultiPoint = {
  type: 'MultiPoint',
  coordinates: [
    [-1.15, -1.15],
    [1.15, 1.15],
  ],
};

const polar = (degrees: number, radius: number): [number, number] => [
  radius * Math.sin(degrees * RADIANS),
  radius * Math.cos(degrees * RADIANS),
];

/** A petal for each wind direction: its length is how often, and its colour how dirty. */
export function RoseChart({ scope: { question, column } }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const rose = useAnalysis('windRose', question);

  const figure = useMemo(() => {
    if (!rose?.sectors.length) return undefined;
    const total = sum(rose.sectors, ({ hours }) => hours) + (rose.calm?.hours ?? 0);
    const longest = max(rose.sectors, ({ hours }) => hours / total)!;
    const scale = columnScale(
      column.value,
      rose.sectors.map(({ mean }) => mean),
    );
    const rings = ticks(0, longest, 3).slice(1);
    const petals = rose.sectors.map(({ key, hours, mean }) => {
      const arc = range(-4, 5).map((step) =>
        polar((key + step / 9) * SECTOR_DEGREES, hours / total / longest),
      );
      return line([[0, 0], ...arc], {
        curve: 'linear-closed',
        fill: scale(mean),
        stroke: palette.soft,
        strokeWidth: 0.5,
      });
    });
    // The rings are labelled where the petals are shortest.
    const hoursAt = (sector: number): number => rose.sectors.find(({ key }) => key === sector)?.hours ?? 0;
    const clearest = least(range(360 / SECTOR_DEGREES), hoursAt)!;
    const marks = [
      rings.map((share) =>
        line(
          range(0, 361, 5).map((degrees) => polar(degrees, share / longest)),
          { curve: 'linear', stroke: palette.rule, strokeWidth: 1 },
        ),
      ),
      petals,
      textMark(
        rings.map((share) => polar(clearest * SECTOR_DEGREES, share / longest)),
        { text: rings.map((share) => format.percent(share)), stroke: palette.paper, fill: palette.soft },
      ),
      textMark(
        range(0, 360, 90).map((degrees) => polar(degrees, 1.1)),
        { text: t(text.compass).split(' '), fill: palette.ink, fontWeight: 600 },
      ),
    ];
    return {
      total,
      scale,
      plot: {
        height: 340,
        margin: 0,
        marginLeft: 0,
        marginRight: 0,
        marginTop: 0,
        projection: { type: 'reflect-y' as const, domain: FRAME },
        marks,
      },
    };
  }, [rose, column.value, palette, format, t]);

  if (!rose) return null;
  if (!figure) return <p className="soft">{t(text.noWind)}</p>;
  return (
    <Chart
      name="pollution-rose"
      title={t(text.rose)}
      subtitle={t(text.roseIs, {
        label: withUnit(column),
        calm: format.percent((rose.calm?.hours ?? 0) / figure.total),
      })}
      plot={figure.plot}
      keyItems={rampItems(figure.scale)}
      table={() => ({
        header: ['wind_from_degrees', 'share', 'mean', 'readings'],
        rows: [...rose.sectors, ...(rose.calm ? [rose.calm] : [])].map(({ key, count, hours, mean }) => [
          key < 0 ? 'calm' : key * SECTOR_DEGREES,
          rounded(hours / figure.total, 4),
          amountCell(mean),
          count,
        ]),
      })}
    />
  );
}
