import { line } from '@observablehq/plot';
import { least, max, range, sum, ticks } from 'd3';
import { SECTORS, windRoseTable, type WindRose } from '../../analysis';
import { withUnit } from '../column-name';
import { rampItems, type Figure } from '../figure';
import { columnScale } from '../scales';
import { compassPlot, polar } from './compass';
import type { Subject } from './subject';
import { figureText as text } from './text';

const SECTOR_DEGREES = 360 / SECTORS;

/** A petal for each wind direction: its length is how often, and its colour how dirty. */
export function roseFigure(rose: WindRose, subject: Subject): Figure | undefined {
  const { sectors, calm } = rose;
  if (!sectors.length) return undefined;
  const { column, palette, format, t } = subject;
  const total = sum(sectors, ({ hours }) => hours) + (calm?.hours ?? 0);
  const longest = max(sectors, ({ hours }) => hours / total)!;
  const scale = columnScale(
    column.value,
    sectors.map(({ mean }) => mean),
  );
  const petals = sectors.map(({ key, hours, mean }) => {
    const arc = range(-4, 5).map((step) => polar((key + step / 9) * SECTOR_DEGREES, hours / total / longest));
    return line([[0, 0], ...arc], {
      curve: 'linear-closed',
      fill: scale(mean),
      stroke: palette.soft,
      strokeWidth: 0.5,
    });
  });
  const rings = ticks(0, longest, 3)
    .slice(1)
    .map((share) => ({ radius: share / longest, label: format.percent(share) }));
  const hoursAt = (sector: number): number => sectors.find(({ key }) => key === sector)?.hours ?? 0;
  return {
    name: 'pollution-rose',
    title: t(text.rose),
    subtitle: t(text.roseIs, { label: withUnit(column), calm: format.percent((calm?.hours ?? 0) / total) }),
    // The rings are labelled where the petals are shortest.
    plot: compassPlot(
      { rings, labelsAt: least(range(SECTORS), hoursAt)! * SECTOR_DEGREES, over: petals },
      subject,
    ),
    keyItems: rampItems(scale),
    table: () => windRoseTable(rose),
  };
}
