import { barX, text as textMark } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import type { TimeAbove } from '../../analysis';
import { rounded } from '../../core/csv';
import { POLLUTANT_TABLE, POLLUTANTS } from '../../core/pollutants';
import { amountCell, decimalsFor } from '../../core/precision';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

/** The time spent above WHO's and Japan's levels. Nothing for a column that has none. */
export function LimitsChart({ scope: { question, column } }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const pollutant = POLLUTANTS.find((name) => name === column.value && POLLUTANT_TABLE[name].limits);
  const limits = useAnalysis('timeAbove', pollutant && { ...question, pollutant });

  const plot = useMemo(() => {
    const nameOf = ({ body, level, hours }: TimeAbove): string =>
      t(text[body], { level: `${format.number(level, decimalsFor(level, 2))} ${column.unit}`, hours });
    const above = { y: nameOf, dy: -17, fill: palette.ink, fontSize: 12 };
    const bar = { y: nameOf, insetTop: 14, insetBottom: 14, r: 2 };
    return {
      height: 12 + 46 * (limits?.length ?? 0),
      marginLeft: 0,
      marginRight: 0,
      marginBottom: 0,
      x: { domain: [0, 1], axis: null },
      y: { domain: limits?.map(nameOf), axis: null },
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
    };
  }, [limits, column.unit, palette, format, t]);

  if (!pollutant || !limits) return null;
  return (
    <Chart
      name="time-above"
      title={t(text.timeAbove)}
      subtitle={t(question.source === 'stations' ? text.onOwnMean : text.onSingleReadings)}
      plot={plot}
      table={() => ({
        header: ['body', 'level', 'mean_over_hours', 'share_above', 'hours_above'],
        rows: limits.map(({ body, level, hours, share, hoursAbove }) => [
          body,
          amountCell(level),
          hours,
          rounded(share, 4),
          rounded(hoursAbove, 2),
        ]),
      })}
    />
  );
}
