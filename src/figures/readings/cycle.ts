import { areaY, dot, lineY, ruleX, type Markish, type ScaleOptions } from '@observablehq/plot';
import { range } from 'd3';
import { cycleTable, type Cycle, type CycleMean } from '../../analysis';
import type { Language } from '../../core/messages';
import { isPollutant } from '../../core/pollutants';
import { amountCell } from '../../core/precision';
import { withUnit } from '../column-name';
import type { Figure } from '../figure';
import { monthNames, weekdayNames } from '../format';
import type { Subject } from './subject';
import { cycleText, figureText as text } from './text';

/** A tick in the middle of each name's share of the axis. */
function named(names: string[], length = 1): ScaleOptions {
  const ticks = names.map((_, index) => (index + 0.5) * length);
  return { ticks, tickSize: 0, tickPadding: 8, tickFormat: (at: number) => names[Math.floor(at / length)] };
}

interface CycleLook {
  name: string;
  length: number;
  axis: (language: Language, width: number) => ScaleOptions;
  /** Hours run into each other and get a band; weekdays and months get bars. */
  banded?: boolean;
}

const LOOKS: Record<Cycle, CycleLook> = {
  hour: { name: 'daily-cycle', length: 24, banded: true, axis: () => ({ ticks: range(0, 25, 3) }) },
  weekHour: {
    name: 'weekly-cycle',
    length: 168,
    banded: true,
    axis: (language) => named(weekdayNames(language), 24),
  },
  weekday: { name: 'by-weekday', length: 7, axis: (language) => named(weekdayNames(language)) },
  month: {
    name: 'by-month',
    length: 12,
    axis: (language, width) => named(monthNames(language, width < 420 ? 'narrow' : 'short')),
  },
};

function marksOf(
  means: CycleMean[],
  { length, banded }: CycleLook,
  colour: string,
  floor: number,
): Markish[] {
  const byKey = new Map(means.map((own) => [own.key, own]));
  const all = range(length).map((key) => byKey.get(key) ?? { key, mean: NaN, low: NaN, high: NaN });
  const x = ({ key }: CycleMean): number => key + 0.5;
  const interval = { x, y1: ({ low }: CycleMean) => Math.max(floor, low), y2: 'high' };
  const known = (key: number): boolean => !Number.isNaN(all[key]?.low ?? NaN);
  const alone = means.filter(({ key }) => !banded || !(known(key - 1) || known(key + 1)));
  return [
    banded ? areaY(all, { ...interval, fill: colour, fillOpacity: 0.2 }) : null,
    ruleX(alone, { ...interval, stroke: colour, strokeOpacity: 0.25, strokeWidth: length > 24 ? 2 : 9 }),
    lineY(all, { x, y: 'mean', stroke: colour }),
    dot(length > 24 ? alone : means, { x, y: 'mean', fill: colour, r: length > 24 ? 1.5 : 2.5 }),
  ];
}

/** The mean and its interval round a cycle. Two sides come with their labels. */
export function cycleFigure(
  cycle: Cycle,
  sides: CycleMean[][],
  subject: Subject,
  labels = [subject.t(text.mean)],
): Figure {
  const { column, language, palette, t } = subject;
  const look = LOOKS[cycle];
  const compared = sides.length > 1;
  const colours = compared ? palette.series : [palette.accent];
  const withInterval = sides.flat().some(({ low }) => !Number.isNaN(low));
  const sideBySide = (key: number): number[] =>
    sides.map((means) => amountCell(means.find((own) => own.key === key)?.mean ?? NaN));
  return {
    name: look.name,
    title: t(cycleText[cycle]),
    subtitle: withUnit(column),
    plot: (width) => ({
      height: 170,
      x: { domain: [0, look.length], label: null, ...look.axis(language, width) },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        cycle === 'weekHour' ? ruleX(range(0, 169, 24), { stroke: palette.rule }) : null,
        sides.map((means, side) =>
          marksOf(means, look, colours[side], isPollutant(column.value) ? 0 : -Infinity),
        ),
      ],
    }),
    keyItems: [
      ...labels.map((label, side) => ({ label, colour: colours[side] })),
      ...(withInterval
        ? [{ label: t(text.interval), colour: `${colours[0]}40`, shape: 'area' } as const]
        : []),
    ],
    table: () =>
      compared
        ? { header: [cycle, 'A', 'B'], rows: range(look.length).map((key) => [key, ...sideBySide(key)]) }
        : cycleTable(cycle, sides[0]),
  };
}

/** How many points each cycle needs before it has a shape. */
const FEWEST: Record<Cycle, number> = { weekHour: 84, hour: 2, weekday: 3, month: 2 };

/** The cycles that the readings have enough of. */
export const cycleFigures = (variation: Record<Cycle, CycleMean[]>, subject: Subject): Figure[] =>
  (Object.keys(FEWEST) as Cycle[])
    .filter((cycle) => variation[cycle].length >= FEWEST[cycle])
    .map((cycle) => cycleFigure(cycle, [variation[cycle]], subject));
