import { rect, text as textMark } from '@observablehq/plot';
import { groupSort, mean } from 'd3';
import { CALENDAR_UNITS, groupPeriodsTable, type GroupMean, type GroupPeriods } from '../../analysis';
import { DAY, isoDay } from '../../core/time';
import { withUnit } from '../column-name';
import { rampItems, type Figure } from '../figure';
import { columnScale } from '../scales';
import { wallClockAxis } from '../time-axis';
import { groupName, type Subject } from './subject';
import { figureText as text } from './text';

const MOST_ROWS = 24;
const ROW_PIXELS = 18;
const LABEL_PIXELS = 150;

/** Each route, person or station against each day, week or month, the dirtiest on top. */
export function groupPeriodsFigure(periods: GroupPeriods, subject: Subject): Figure | undefined {
  const { unit, cells } = periods;
  const { column, language, format, t } = subject;
  const ranked = groupSort(
    cells,
    (own) => -mean(own, (cell) => cell.mean)!,
    (cell) => cell.group,
  );
  // A lone row would only repeat the calendar.
  if (ranked.length < 2) return undefined;
  const rows = ranked.slice(0, MOST_ROWS);
  const shown = cells.filter(({ group }) => rows.includes(group));
  const scale = columnScale(
    column.value,
    shown.map((cell) => cell.mean),
  );
  const { periodOf, firstDayOf } = CALENDAR_UNITS[unit];
  const nameOf = (group: string): string => groupName(subject, group);
  const marks = [
    rect(shown, {
      x1: ({ day }: GroupMean) => day * DAY,
      x2: ({ day }: GroupMean) => firstDayOf(periodOf(day) + 1) * DAY,
      y: 'group',
      fill: (cell: GroupMean) => scale(cell.mean),
      title: (cell: GroupMean) => `${nameOf(cell.group)}\n${isoDay(cell.day)} · ${format.amount(cell.mean)}`,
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
  return {
    name: 'day-by-day',
    title: t(text.groupByPeriod, { group: t(subject.groupNoun), unit }),
    subtitle: t(text.periodMeanOf, {
      label: withUnit(column),
      unit,
      count: ranked.length > rows.length ? MOST_ROWS : 0,
    }),
    plot: {
      height: 36 + ROW_PIXELS * rows.length,
      marginTop: 4,
      marginLeft: LABEL_PIXELS,
      x: wallClockAxis(language),
      y: { domain: rows, axis: null },
      marks,
    },
    keyItems: rampItems(scale),
    table: () => groupPeriodsTable(periods),
  };
}
