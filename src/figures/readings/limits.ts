import { barX, text as textMark } from '@observablehq/plot';
import { timeAboveTable, type TimeAbove } from '../../analysis';
import { decimalsFor } from '../../core/precision';
import type { Figure } from '../figure';
import type { Subject } from './subject';
import { figureText as text } from './text';

/** The time spent above WHO's and Japan's levels. */
export function limitsFigure(
  limits: TimeAbove[],
  { column, source, palette, format, t }: Subject,
): Figure | undefined {
  if (!limits.length) return undefined;
  const nameOf = ({ body, level, hours }: TimeAbove): string =>
    t(text[body], { level: `${format.number(level, decimalsFor(level, 2))} ${column.unit}`, hours });
  const above = { y: nameOf, dy: -17, fill: palette.ink, fontSize: 12 };
  const bar = { y: nameOf, insetTop: 14, insetBottom: 14, r: 2 };
  return {
    name: 'time-above',
    title: t(text.timeAbove),
    subtitle: t(source === 'stations' ? text.onOwnMean : text.onSingleReadings, { label: column.label }),
    plot: {
      height: 12 + 46 * limits.length,
      marginLeft: 0,
      marginRight: 0,
      marginBottom: 0,
      x: { domain: [0, 1], axis: null },
      y: { domain: limits.map(nameOf), axis: null },
      marks: [
        barX(limits, { ...bar, x: 1, fill: palette.rule }),
        barX(limits, { ...bar, x: 'share', fill: palette.series[1] }),
        textMark(limits, { ...above, frameAnchor: 'left', text: nameOf }),
        textMark(limits, {
          ...above,
          frameAnchor: 'right',
          fontWeight: 600,
          text: ({ share }: TimeAbove) => format.percent(share),
        }),
      ],
    },
    table: () => timeAboveTable(limits),
  };
}
