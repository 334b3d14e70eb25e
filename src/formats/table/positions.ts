import { NumberReader, WordReader, type CellReader } from './cells';
import { mostly, samplesOf, type Table } from './header';
import type { Layout } from './layout';
import { coordinateDegrees } from './numbers';
import { COORDINATE, convertAll, unitNamed, type Unit } from './units';

/** Reads a table's positions, from two columns or from one. */
interface PositionReader {
  cells: CellReader[];
  /** NaN for both where either is missing, and for 0,0, which a receiver writes before its first fix. */
  finish: (length: number) => { lat: Float64Array; lon: Float64Array };
}

/** One of the two numbers in "35.68, 139.76", "geo:35.68,139.76" or "POINT (139.76 35.68)". */
function halfOfPair(cell: string, isLat: boolean): number | undefined {
  const halves = cell.match(/[-+]?\d+(?:\.\d+)?°?\s?[NSEW]?/g) ?? [];
  const half = halves[/^point/i.test(cell) === isLat ? 1 : 0];
  return half && halves.length > 1 ? coordinateDegrees(half.trim()) : undefined;
}

/** Whole numbers in the millions are a device's own counts: Garmin's semicircles, or degrees times 10⁷. */
function unitOf(table: Table, layout: Layout, column: number): Unit {
  const stated = unitNamed(layout.columns[column].unit ?? '');
  if (stated && stated in COORDINATE) return stated;
  const counted = mostly(samplesOf(table, column), (cell) => /^-?\d{6,}$/.test(cell));
  return counted && /^position/i.test(table.headings[column]) ? 'semicircles' : '°';
}

export function positionReader(table: Table, layout: Layout): PositionReader {
  const find = (role: string): number => layout.columns.findIndex((column) => column.role === role);
  const axes = ['lat', 'lon'].flatMap((axis) => {
    const paired = find(axis) < 0;
    const column = find(paired ? 'position' : axis);
    if (column < 0) return [];
    const unit = paired ? '°' : unitOf(table, layout, column);
    layout.columns[column].unit = unit;
    const conversion = COORDINATE[unit] ?? [1];
    const reader = new NumberReader(table, column, {
      small: true,
      largest: (axis === 'lat' ? 90 : 180) / conversion[0],
      spelled: paired ? (cell) => halfOfPair(cell, axis === 'lat') : coordinateDegrees,
    });
    const side = find(axis === 'lat' ? 'northSouth' : 'eastWest');
    return [{ reader, conversion, sides: side < 0 ? undefined : new WordReader(table, side) }];
  });
  return {
    cells: axes.flatMap(({ reader, sides }) => (sides ? [reader, sides] : [reader])),
    finish(length) {
      const [lat, lon] = [0, 1].map((axis) => {
        if (!axes.length) return new Float64Array(length).fill(NaN);
        const values = axes[axis].reader.values.slice(0, length);
        convertAll(values, axes[axis].conversion);
        const sides = axes[axis].sides?.finish(length);
        sides?.index.forEach((word, row) => {
          if (/^[SW]/i.test(sides.words[word])) values[row] = -Math.abs(values[row]);
        });
        return values;
      });
      for (let row = 0; row < length; row++) {
        if (Number.isNaN(lat[row] + lon[row]) || (lat[row] === 0 && lon[row] === 0))
          lat[row] = lon[row] = NaN;
      }
      return { lat, lon };
    },
  };
}
