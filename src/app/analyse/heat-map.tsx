import { rect, text as textMark } from '@observablehq/plot';
import { groupSort, mean } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { GroupDay } from '../../analysis';
import { amountCell } from '../../core/precision';
import { DAY } from '../../core/time';
import { Chart } from '../charts/chart';
import { rampItems } from '../charts/legend';
import { columnScale } from '../charts/scales';
import { wallClockAxis } from '../charts/time-axis';
import { withUnit } from '../readings/use-columns';
import { useLanguage, useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import { isoDay } from './day-range';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const MOST_ROWS = 24;
const ROW_PIXELS = 18;
const LABEL_PIXELS = 150;

/** Each route, person or station against each day, the dirtiest on top. */
export function HeatMap({ scope: { question, column, groups, groupNoun } }: { scope: Scope }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const cells = useAnalysis('groupDays', question);

  const figure = useMemo(() => {
    // A lone cell would only repeat the headline.
    if (!cells || cells.length < 2) return undefined;
    const ranked = groupSort(
      cells,
      (own) => -mean(own, (cell) => cell.mean)!,
      (cell) => cell.group,
    );
    const rows = ranked.slice(0, MOST_ROWS);
    const shown = cells.filter(({ group }) => rows.includes(group));
    const scale = columnScale(
      column.value,
      shown.map((cell) => cell.mean),
    );
    const nameOf = (group: string): string => t(groups.get(group) ?? { en: group, ja: group });
    const marks = [
      rect(shown, {
        x1: ({ day }: GroupDay) => day * DAY,
        x2: ({ day }: GroupDay) => (day + 1) * DAY,
        y: 'group',
        fill: (cell: GroupDay) => scale(cell.mean),
        title: (cell: GroupDay) => `${nameOf(cell.group)}\n${isoDay(cell.day)} · ${format.amount(cell.mean)}`,
      }),
      textMark(rows, {
        y: (group: string) => group,
        text: nameOf,
        frameAnchor: 'left',
        dx: -LABEL_PIXELS,
        lineWidth: 12,
        textOverflow: 'ellipsis',
      }),
    ];
    const plot = {
      height: 36 + ROW_PIXELS * rows.length,
      marginTop: 4,
      marginLeft: LABEL_PIXELS,
      x: { ...wallClockAxis(language), ticks: 4 },
      y: { domain: rows, axis: null },
      marks,
    };
    return { plot, scale, cut: ranked.length > rows.length };
  }, [cells, column.value, groups, language, format, t]);

  if (!cells || !figure) return null;
  return (
    <Chart
      name="day-by-day"
      title={t(text.groupByDay, { group: t(groupNoun) })}
      subtitle={t(figure.cut ? text.dirtiestRows : text.dailyMeanOf, {
        label: withUnit(column),
        count: MOST_ROWS,
      })}
      plot={figure.plot}
      keyItems={rampItems(figure.scale)}
      table={() => ({
        header: ['group', 'day', 'mean', 'readings'],
        rows: cells.map((cell) => [cell.group, isoDay(cell.day), amountCell(cell.mean), cell.count]),
      })}
    />
  );
}
