import { deviation, greatest, mean, median } from 'd3';
import type { Position } from '../core/geo';
import { bucketBy } from './buckets';
import type { Selection } from './filter';
import { cellAt, cellCentre, hexGrid, neighbours, type HexGrid } from './hexagons';

/** A stretch that is worse than the background on repeated passes. Its position is its worst cell's. */
export interface HotSpot extends Position {
  /** How far above the background it is, on the average pass. */
  excess: number;
  passes: number;
  /** The passes on which it was above the background. */
  worsePasses: number;
  cells: Position[];
}

export interface HotSpotMap {
  grid: HexGrid;
  /** The worst first. */
  spots: HotSpot[];
}

const CELL_RADIUS_METRES = 45;
const FEWEST_PASSES = 3;
const LEAST_SHARE_WORSE = 2 / 3;
/** Smaller excesses than this share of the mean level are not worth a detour, however certain they are. */
const LEAST_RELATIVE_EXCESS = 0.1;
/** Hundreds of cells are tested at once, so the bar is higher than the usual two standard errors. */
const STANDARD_ERRORS = 3;

/** Each walk's mean excess in a cell, by the walk's index. */
type Passes = Map<number, number>;

/**
 * Takes the hour's background off each reading, and then the walk's own median: a sensor that reads high
 * would otherwise make its whole route a hot spot.
 */
function passesByCell(
  { frame, values, hours, rows }: Selection,
  grid: HexGrid,
  backgroundAt: (time: number) => number,
): Map<number, Passes> {
  const excess = new Float32Array(values.length);
  const byCell = new Map<number, Passes>();
  for (let start = 0, end = 0; start < rows.length; start = end) {
    const walk = frame.seriesOfRow[rows[start]];
    while (end < rows.length && rows[end] < frame.series[walk].end) end++;
    const own = rows.subarray(start, end);
    const ofWalk = new Float32Array(own.length);
    for (let i = 0; i < own.length; i++) ofWalk[i] = values[own[i]] - backgroundAt(frame.time[own[i]]);
    const backgroundKnown = !ofWalk.includes(NaN);
    for (let i = 0; i < own.length; i++)
      excess[own[i]] = backgroundKnown ? ofWalk[i] : (ofWalk[i] = values[own[i]]);
    const usual = median(ofWalk)!;
    const cellOf = (row: number): number => cellAt(grid, frame.lat[row], frame.lon[row]);
    for (const { key, mean: level } of bucketBy({ values: excess, hours, rows: own }, cellOf)) {
      byCell.set(key, (byCell.get(key) ?? new Map<number, number>()).set(walk, level - usual));
    }
  }
  return byCell;
}

function isHot(passes: Passes, leastExcess: number): boolean {
  if (passes.size < FEWEST_PASSES) return false;
  const excesses = [...passes.values()];
  const chance = (STANDARD_ERRORS * deviation(excesses)!) / Math.sqrt(excesses.length);
  const worse = excesses.filter((excess) => excess > 0).length;
  return mean(excesses)! > Math.max(leastExcess, chance) && worse >= LEAST_SHARE_WORSE * excesses.length;
}

/** Splits cells into groups that touch. */
function stretchesOf(cells: number[]): number[][] {
  const left = new Set(cells);
  return cells.flatMap((first) => {
    if (!left.delete(first)) return [];
    const stretch = [first];
    for (const cell of stretch) stretch.push(...neighbours(cell).filter((next) => left.delete(next)));
    return [stretch];
  });
}

export function findHotSpots(selection: Selection, backgroundAt: (time: number) => number): HotSpotMap {
  const { frame, rows } = selection;
  const placed = rows.find((row) => !Number.isNaN(frame.lat[row])) ?? 0;
  const grid = hexGrid({ lat: frame.lat[placed], lon: frame.lon[placed] }, CELL_RADIUS_METRES);
  const byCell = passesByCell(selection, grid, backgroundAt);
  const [whole] = bucketBy(selection, () => 0);
  const hot = [...byCell.keys()].filter((cell) =>
    isHot(byCell.get(cell)!, LEAST_RELATIVE_EXCESS * Math.abs(whole.mean)),
  );

  const spots = stretchesOf(hot).map((cells): HotSpot => {
    const walks = new Set(cells.flatMap((cell) => [...byCell.get(cell)!.keys()]));
    const excesses = [...walks].map((walk) => mean(cells, (cell) => byCell.get(cell)!.get(walk))!);
    return {
      ...cellCentre(
        grid,
        greatest(cells, (cell) => mean(byCell.get(cell)!.values()))!,
      ),
      excess: mean(excesses)!,
      passes: excesses.length,
      worsePasses: excesses.filter((excess) => excess > 0).length,
      cells: cells.map((cell) => cellCentre(grid, cell)),
    };
  });
  return { grid, spots: spots.sort((a, b) => b.excess - a.excess) };
}
