import { geo } from '@observablehq/plot';
import { contours, extent, interpolateYlGnBu, least, range, tickStep, ticks } from 'd3';
import type { MultiPolygon } from 'geojson';
import { LEAST_SUPPORT, polarTable, polarValueAt, type PolarPlot } from '../../analysis';
import { RADIANS } from '../../core/geo';
import { decimalsFor } from '../../core/precision';
import { withUnit } from '../column-name';
import type { Figure } from '../figure';
import { compassPlot } from './compass';
import type { Subject } from './subject';
import { figureText as text } from './text';

const [SIDE, REACH, BANDS] = [140, 1.05, 9];

const placeOf = (at: number): number => REACH * ((2 * at) / SIDE - 1);

/** A function of the bearing and the radius, over a square grid. */
const sampled = (valueAt: (degrees: number, radius: number) => number): number[] =>
  range(SIDE * SIDE).map((at) => {
    const [x, y] = [placeOf((at % SIDE) + 0.5), placeOf(Math.floor(at / SIDE) + 0.5)];
    return valueAt(Math.atan2(x, y) / RADIANS, Math.hypot(x, y));
  });

/** Where a sampled function reaches a level. */
const areaAbove = (values: number[], level: number): MultiPolygon => ({
  type: 'MultiPolygon',
  coordinates: contours()
    .size([SIDE, SIDE])
    .contour(values, level)
    .coordinates.map((rings) => rings.map((ring) => ring.map((point) => point.map(placeOf)))),
});

/**
 * The level by wind direction and speed. Only its shape tells where the sources are, so the colours are fitted to its
 * own range, and are not those that elsewhere mean clean and dirty.
 */
export function polarFigure(surface: PolarPlot | undefined, subject: Subject): Figure | undefined {
  if (!surface) return undefined;
  const { topSpeed, mean, support } = surface;
  const [lowest, highest] = extent(mean.filter((_, cell) => support[cell] >= LEAST_SUPPORT));
  if (lowest === undefined) return undefined;
  const { column, palette, format, t } = subject;
  const step = tickStep(lowest, Math.max(highest, lowest + Math.abs(lowest) / 100 || 1), BANDS);
  const levels = range(Math.floor(lowest / step), Math.floor(highest / step) + 1).map((band) => band * step);
  const colourOf = (band: number): string => interpolateYlGnBu(0.08 + (0.87 * (band + 0.5)) / levels.length);
  const values = sampled((degrees, radius) =>
    radius > (1 + REACH) / 2 ? NaN : polarValueAt(mean, degrees, Math.min(1, radius)),
  );
  // Above zero where too little wind blew, and beyond the rim.
  const unknown = sampled((degrees, radius) =>
    Math.max(radius - 1, (1 - polarValueAt(support, degrees, Math.min(1, radius)) / LEAST_SUPPORT) / 10),
  );
  const speeds = ticks(0, topSpeed, 4).slice(1);
  const rings = speeds.map((speed, at) => ({
    radius: speed / topSpeed,
    label: at === speeds.length - 1 ? `${speed} m/s` : `${speed}`,
  }));
  const under = [
    levels.map((level, band) => geo(areaAbove(values, level), { fill: colourOf(band) })),
    geo(areaAbove(unknown, 0), { fill: palette.paper, stroke: palette.paper }),
  ];
  const labelsAt = least([45, 135, 225, 315], (degrees: number) => polarValueAt(support, degrees, 0.6))!;
  const edge = (level: number): string => format.number(level, decimalsFor(step, 1));
  return {
    name: 'polar-plot',
    title: t(text.polar),
    subtitle: t(text.polarIs, { label: withUnit(column), hours: LEAST_SUPPORT }),
    plot: compassPlot({ rings, labelsAt, under }, subject),
    keyItems: levels.map((level, band) => ({
      label: t(text.band, { from: edge(level), to: edge(level + step), signed: `${levels[0] < 0}` }),
      colour: colourOf(band),
      shape: 'area',
    })),
    table: () => polarTable(surface),
  };
}
