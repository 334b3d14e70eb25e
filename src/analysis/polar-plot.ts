// The mean level by wind speed and direction, which openair's polarPlot draws. The surface is the non-parametric wind
// regression of Henry et al. (2009), with its bandwidth chosen by cross-validation over whole days.
import { least, range, sum } from 'd3';
import { rowsWhere, takeRows } from '../core/rows';
import type { Selection } from './filter';
import { CELL_DEGREES, CELLS, DIRECTIONS, polarSmoother, RINGS } from './polar-smoother';
import type { Wind } from './wind';

export interface PolarPlot {
  /** The speed of the outermost ring, in m/s. */
  topSpeed: number;
  /** The kernel's standard deviation, in m/s. */
  bandwidth: number;
  /** For each cell: the smoothed mean, and the hours of wind near it that the mean rests on. */
  mean: Float64Array;
  support: Float64Array;
}

/** A mean that rests on fewer hours is not shown. */
export const LEAST_SUPPORT = 3;
const FEWEST_HOURS = 24;
const FOLDS = 4;
/** In rings. */
const WIDTHS = [0.6, 1, 1.6, 2.5, 4];
/** A few gales should not shrink all the rest into the centre. */
const SHOWN_SHARE = 0.998;
const [SPEED_STEP, MOST_SPEED] = [0.5, 90];

function topSpeedOf(rows: Uint32Array, speed: Float32Array): number {
  const counts = new Uint32Array(MOST_SPEED / SPEED_STEP + 1);
  for (let i = 0; i < rows.length; i++) counts[Math.ceil(speed[rows[i]] / SPEED_STEP)]++;
  let passed = 0;
  return (
    SPEED_STEP *
    Math.max(
      1,
      counts.findIndex((count) => (passed += count) >= SHOWN_SHARE * rows.length),
    )
  );
}

type Sums = Record<'hours' | 'total', Float64Array>;
const emptySums = (): Sums => ({ hours: new Float64Array(CELLS), total: new Float64Array(CELLS) });

/** The error, less a constant, of predicting each fold's days from the others. */
function heldOutError(folds: Sums[], smooth: (cells: Float64Array) => Float64Array): number {
  const smoothed = folds.map(({ hours, total }) => ({ hours: smooth(hours), total: smooth(total) }));
  const overall = sum(folds, ({ total }) => sum(total)) / sum(folds, ({ hours }) => sum(hours));
  return sum(folds, (fold, index) => {
    const others = smoothed.toSpliced(index, 1);
    let error = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      if (!fold.hours[cell]) continue;
      let [hours, total] = [0, 0];
      for (const other of others) {
        hours += other.hours[cell];
        total += other.total[cell];
      }
      const predicted = hours ? total / hours : overall;
      error += predicted * (predicted * fold.hours[cell] - 2 * fold.total[cell]);
    }
    return error;
  });
}

/** Undefined where too few hours have both a reading and a wind. */
export function polarPlot(selection: Selection, { direction, speed }: Wind): PolarPlot | undefined {
  const { values, hours, frame } = selection;
  const all = selection.rows;
  const windy = (at: number): boolean =>
    speed[all[at]] === 0 || (speed[all[at]] > 0 && direction[all[at]] >= 0);
  const rows = takeRows(all, rowsWhere(all.length, windy));
  const topSpeed = topSpeedOf(rows, speed);
  const [folds, whole] = [range(FOLDS).map(emptySums), emptySums()];
  // Many sensors in one hour have met one wind, so support counts hours of the clock.
  const met = new Set<number>();
  // A lone station has each hour once, and needs no list of them.
  const alone = frame.source === 'stations' && frame.series.length === 1;
  const support = new Float64Array(CELLS);
  let last = NaN;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const ring = Math.round((speed[row] / topSpeed) * (RINGS - 1));
    if (ring >= RINGS) continue;
    const cell = ring * DIRECTIONS + (Math.round(direction[row] / CELL_DEGREES) % DIRECTIONS || 0);
    const fold = folds[frame.day[row] & (FOLDS - 1)];
    fold.hours[cell] += hours[row];
    fold.total[cell] += hours[row] * values[row];
    whole.hours[cell] += hours[row];
    whole.total[cell] += hours[row] * values[row];
    const key = (24 * frame.day[row] + frame.hour[row]) * CELLS + cell;
    if (key !== last && (alone || met.size < met.add(key).size)) support[cell]++;
    last = key;
  }
  if (sum(support) < FEWEST_HOURS) return undefined;

  const width = least(WIDTHS.toReversed(), (tried: number) => heldOutError(folds, polarSmoother(tried)))!;
  const smooth = polarSmoother(width);
  const weights = smooth(whole.hours);
  return {
    topSpeed,
    bandwidth: (width * topSpeed) / (RINGS - 1),
    mean: smooth(whole.total).map((total, cell) => total / weights[cell]),
    support: smooth(support),
  };
}

/** A surface between its cells, for a wind from `degrees` at a share of the top speed. NaN beyond it. */
export function polarValueAt(cells: Float64Array, degrees: number, share: number): number {
  if (share > 1) return NaN;
  const [turn, out] = [(degrees + 360) / CELL_DEGREES, share * (RINGS - 1)];
  const [sector, ring] = [Math.floor(turn), Math.min(RINGS - 2, Math.floor(out))];
  const along = (own: number): number =>
    (1 - turn + sector) * cells[own * DIRECTIONS + (sector % DIRECTIONS)] +
    (turn - sector) * cells[own * DIRECTIONS + ((sector + 1) % DIRECTIONS)];
  return (1 - out + ring) * along(ring) + (out - ring) * along(ring + 1);
}
