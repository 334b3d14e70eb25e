// Daily means laid out as a calendar, as in openair's calendarPlot.
import { rect, text as textMark } from '@observablehq/plot';
import { lab, max, range } from 'd3';
import { CALENDAR_UNITS, calendarTable, type Bucket } from '../../analysis';
import type { Language } from '../../core/messages';
import { DAY, isoDay, weekday } from '../../core/time';
import { withUnit } from '../column-name';
import { rampItems, type Figure } from '../figure';
import { monthNames, wallFormat, weekdayNames } from '../format';
import { PALETTES } from '../palette';
import { columnScale } from '../scales';
import type { Subject } from './subject';
import { figureText as text } from './text';

const { week, month, year } = CALENDAR_UNITS;

/** More months than this are drawn as a strip for each year. */
const MOST_MONTHS = 12;
const [GAP, HEAD, LEAST_MONTH_WIDTH, MOST_DAY_WIDTH] = [14, 34, 140, 34];

/** In pixels from the top left. */
interface Layout {
  size: number;
  squares: { day: number; x: number; y: number }[];
  titles: { words: string; x: number; y: number }[];
  labels: { words: string; x: number; y: number }[];
}

const daysOf = ({ firstDayOf }: typeof month, period: number): number[] =>
  range(firstDayOf(period), firstDayOf(period + 1));

function byMonth(months: number[], width: number, language: Language): Layout {
  const across = Math.min(months.length, Math.max(1, Math.floor((width + GAP) / (LEAST_MONTH_WIDTH + GAP))));
  const size = Math.min(MOST_DAY_WIDTH, ((width + GAP) / across - GAP) / 7);
  const title = wallFormat(language, { month: 'long', year: 'numeric' });
  const blocks = months.map((period, index) => ({
    days: daysOf(month, period),
    x: (index % across) * (7 * size + GAP),
    y: Math.floor(index / across) * (6 * size + HEAD + 6) + HEAD,
  }));
  return {
    size,
    squares: blocks.flatMap(({ days, x, y }) =>
      days.map((day) => ({
        day,
        x: x + size * weekday(day * DAY),
        y: y + size * (week.periodOf(day) - week.periodOf(days[0])),
      })),
    ),
    titles: blocks.map(({ days, x, y }) => ({ words: title(days[0] * DAY), x, y: y - 25 })),
    labels: blocks.flatMap(({ x, y }) =>
      weekdayNames(language, 'narrow').map((words, at) => ({ words, x: x + size * (at + 0.5), y: y - 8 })),
    ),
  };
}

function byYear(years: number[], width: number, language: Language): Layout {
  const [left, top] = [36, 18];
  const size = Math.min(14, (width - left) / 54);
  const strips = years.map((period, index) => ({ days: daysOf(year, period), y: top + index * 8 * size }));
  return {
    size,
    squares: strips.flatMap(({ days, y }) =>
      days.map((day) => ({
        day,
        x: left + size * (week.periodOf(day) - week.periodOf(days[0])),
        y: y + size * weekday(day * DAY),
      })),
    ),
    titles: strips.map(({ days, y }) => ({ words: isoDay(days[0]).slice(0, 4), x: 0, y: y + 3.5 * size })),
    labels: monthNames(language, size < 7 ? 'narrow' : 'short').map((words, at) => ({
      words,
      x: left + (size * 53 * (at + 0.5)) / 12,
      y: 8,
    })),
  };
}

export function calendarFigure(
  days: Bucket[],
  { column, language, palette, format, t }: Subject,
): Figure | undefined {
  if (days.length < 2) return undefined;
  const means = new Map(days.map(({ key, mean }) => [key, mean]));
  const scale = columnScale(column.value, [...means.values()]);
  const [months, years] = [month, year].map(({ periodOf }) => [
    ...new Set(days.map(({ key }) => periodOf(key))),
  ]);
  const numbered = months.length <= MOST_MONTHS;
  const fillOf = (day: number): string => (means.has(day) ? scale(means.get(day)!) : `${palette.rule}70`);
  const inkOf = (day: number): string =>
    means.has(day) ? PALETTES.light[lab(fillOf(day)).l > 56 ? 'ink' : 'paper'] : palette.soft;
  type Square = Layout['squares'][number];
  return {
    name: 'calendar',
    title: t(text.calendar),
    subtitle: t(numbered ? text.calendarIs : text.stripsAre, { label: withUnit(column) }),
    plot(width) {
      const { size, squares, titles, labels } = numbered
        ? byMonth(months, width, language)
        : byYear(years, width, language);
      const words = { x: 'x', y: 'y', text: 'words' };
      return {
        height: Math.ceil(max(squares, ({ y }) => y)! + size),
        marginLeft: 0,
        x: { type: 'identity', axis: null },
        y: { type: 'identity', axis: null },
        marks: [
          rect(squares, {
            x1: 'x',
            y1: 'y',
            x2: ({ x }: Square) => x + size,
            y2: ({ y }: Square) => y + size,
            inset: numbered ? 0.75 : 0.4,
            fill: ({ day }: Square) => fillOf(day),
            title: ({ day }: Square) => `${isoDay(day)} · ${format.amount(means.get(day) ?? NaN)}`,
          }),
          textMark(numbered ? squares : [], {
            x: ({ x }: Square) => x + size / 2,
            y: ({ y }: Square) => y + size / 2,
            text: ({ day }: Square) => String(new Date(day * DAY).getUTCDate()),
            fill: ({ day }: Square) => inkOf(day),
            fontSize: 10,
            pointerEvents: 'none',
          }),
          textMark(titles, { ...words, textAnchor: 'start', fill: palette.ink, fontWeight: 600 }),
          textMark(labels, { ...words, fontSize: 10 }),
        ],
      };
    },
    keyItems: rampItems(scale),
    table: () => calendarTable(days),
  };
}
