import { areaY, dot, lineY, ruleX, ruleY } from '@observablehq/plot';
import { cumsum } from 'd3';
import { timeSeriesTable, type Bucket, type TimeSeries } from '../../analysis';
import { DAY, HOUR, MINUTE, SECOND, wallClock } from '../../core/time';
import { withUnit } from '../column-name';
import type { Figure } from '../figure';
import { wallClockAxis } from '../time-axis';
import type { Subject } from './subject';
import { figureText as text } from './text';

/** With more steps than this, their dots and bars would run together. */
const MOST_APART = 100;

const STEP_UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND });

/** The readings through time. */
export function overTimeFigure(series: TimeSeries, { column, zone, language, palette, t }: Subject): Figure {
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
  const crowded = buckets.length > MOST_APART;
  const apart = buckets.filter((_, i) => !crowded || (runs[i] !== runs[i - 1] && runs[i] !== runs[i + 1]));
  const [unit, length] = STEP_UNITS.find(([, size]) => step >= size)!;
  return {
    name: 'over-time',
    title: t(text.overTime),
    subtitle: t(text.meanOfSteps, { label: withUnit(column), unit, count: step / length }),
    plot: {
      marginRight: 20,
      x: {
        ...wallClockAxis(language),
        domain: [x(buckets[0] ?? { key: 0 }) - step / 2, x(buckets.at(-1) ?? { key: 0 }) + step / 2],
        inset: 3,
      },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        crowded ? areaY(buckets, { ...usual, z: runs, fill: palette.accent, fillOpacity: 0.22 }) : null,
        ruleX(apart, {
          ...usual,
          stroke: palette.accent,
          strokeOpacity: 0.22,
          strokeWidth: crowded ? 1.5 : 3,
        }),
        lineY(buckets, {
          x,
          y: 'mean',
          z: runs,
          stroke: palette.accent,
          strokeWidth: Math.min(1.5, 0.5 + 200 / buckets.length),
        }),
        dot(apart, { x, y: 'mean', fill: palette.accent, r: crowded ? 1.3 : 2 }),
      ],
    },
    keyItems: [
      { label: t(text.mean), colour: palette.accent },
      { label: t(text.spread), colour: `${palette.accent}40`, shape: 'area' },
    ],
    table: () => timeSeriesTable(series, zone),
  };
}
