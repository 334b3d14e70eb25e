import { dot, line, ruleY } from '@observablehq/plot';
import { certaintyTable, segmentsText as text, type SegmentMap } from '../segments';
import { withUnit, type ColumnName } from './column-name';
import type { Figure, Look } from './figure';

/** How a street map's intervals narrow with passes. Undefined where it has none. */
export function certaintyFigure(
  map: SegmentMap,
  column: ColumnName,
  { t, palette }: Look,
): Figure | undefined {
  const steps = map.certainty;
  if (!steps.length) return undefined;
  return {
    name: 'certainty',
    title: t(text.certainty),
    subtitle: t(text.certaintyIs, { label: withUnit(column) }),
    plot: {
      height: 170,
      marginBottom: 34,
      x: {
        label: t(text.passes),
        labelArrow: 'none',
        zero: true,
        ticks: Math.min(5, steps.at(-1)!.passes),
        tickFormat: 'd',
      },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        line(steps, { x: 'passes', y: 'marginAlone', stroke: palette.soft, strokeDasharray: '4 3' }),
        line(steps, { x: 'passes', y: 'margin', stroke: palette.accent }),
        dot(steps, { x: 'passes', y: 'margin', fill: palette.accent, r: 2.5 }),
      ],
    },
    keyItems: [
      { label: t(text.withNeighbours), colour: palette.accent },
      { label: t(text.alone), colour: palette.soft, shape: 'dash' },
    ],
    table: () => certaintyTable(map, column.value),
  };
}
