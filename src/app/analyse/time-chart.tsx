import { dot, lineY, ruleX, ruleY } from '@observablehq/plot';
import { cumsum } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { Bucket } from '../../analysis';
import { amountCell } from '../../core/precision';
import { DAY, fromWallClock, HOUR, isoTime, wallClock } from '../../core/time';
import { Brush } from '../charts/brush';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { wallClockAxis } from '../charts/time-axis';
import { readingsText } from '../readings/text';
import { withUnit } from '../readings/use-columns';
import { numbersParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { useLanguage, useText } from '../state/preferences';
import { Card } from '../ui/content';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { SummaryStats } from './summary-stats';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const rangeParam = numbersParam('range', 2);

/** The readings through time, with statistics for a dragged range. */
export function TimeChart({ scope: { question, column } }: { scope: Scope }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const palette = usePalette();
  const { zone } = question;
  const [range, setRange] = useParam(rangeParam);
  const series = useAnalysis('timeSeries', question);
  const summary = useAnalysis('summary', range && { ...question, range });

  const plot = useMemo(() => {
    if (!series) return undefined;
    const { buckets, step } = series;
    const x = ({ key }: { key: number }): number => wallClock(zone)(key) + step / 2;
    // A step without readings breaks the line, unless the readings before it stand for that long.
    const reach = ({ hours, count }: Bucket): number => 1.5 * Math.max(step, (hours / count) * HOUR);
    const runs = cumsum(buckets, ({ key }, i) =>
      Number(i > 0 && key - buckets[i - 1].key > reach(buckets[i - 1])),
    );
    const usual = {
      x,
      y1: ({ lowest, mean, spread }: Bucket) => Math.max(lowest, mean - spread),
      y2: ({ peak, mean, spread }: Bucket) => Math.min(peak, mean + spread),
    };
    return {
      x: {
        ...wallClockAxis(language),
        domain: [x(buckets[0] ?? { key: 0 }) - step / 2, x(buckets.at(-1) ?? { key: 0 }) + step / 2],
      },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        ruleX(buckets, {
          ...usual,
          stroke: palette.accent,
          strokeOpacity: 0.22,
          strokeWidth: buckets.length > 100 ? 1 : 3,
        }),
        lineY(buckets, { x, y: 'mean', z: runs, stroke: palette.accent }),
        dot(buckets, { x, y: 'mean', fill: palette.accent, r: buckets.length > 100 ? 0.8 : 2 }),
      ],
    };
  }, [series, zone, language, palette]);

  if (!series || !plot) return null;
  const when = series.step === DAY ? format.day : format.dateTime;
  // The range covers whole steps, so that its figures are those of the points inside it.
  const snap = (walls: number[]): number[] | undefined => {
    const [from, to] = walls.map((wall) => fromWallClock(wall, zone) - series.step / 2);
    const inside = series.buckets.filter(({ key }) => key >= from && key <= to);
    return inside.length ? [inside[0].key, inside[inside.length - 1].key + series.step - 1] : undefined;
  };
  return (
    <Chart
      name="over-time"
      title={t(text.overTime)}
      subtitle={`${withUnit(column)} · ${t(text.dragHint)}`}
      plot={plot}
      keyItems={[
        { label: t(readingsText.mean), colour: palette.accent },
        { label: t(text.spread), colour: `${palette.accent}40`, shape: 'area' },
      ]}
      table={() => ({
        header: ['time', 'mean', 'lowest', 'peak', 'readings'],
        rows: series.buckets.map(({ key, mean, lowest, peak, count }) => [
          isoTime(key),
          ...[mean, lowest, peak].map((value) => amountCell(value)),
          count,
        ]),
      })}
      overlay={(drawn) => (
        <Brush
          drawn={drawn}
          range={range?.map(wallClock(zone))}
          onChange={(walls) => setRange(walls && snap(walls))}
        />
      )}
    >
      {range && summary && (
        <Card>
          <p className="soft">
            {t(text.inRange, { from: when(range[0]), to: when(range[1]), count: summary.count })}
          </p>
          <SummaryStats summary={summary} />
        </Card>
      )}
    </Chart>
  );
}
