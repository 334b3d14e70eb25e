import { clamp } from '../../core/clamp';
import { factorise, solve } from '../../learn/cholesky';
import { dot } from '../../learn/linear';
import type { Field } from '../field/field';
import { nearestSites, slotOf } from '../field/grid';
import { squareOf } from '../field/stencil';
import type { InputTable } from '../inputs/table';
import type { PlaceRows } from './place-offsets';

const SQUARE_METRES = 500;
const STATIONS = 20;
const OTHER_TERMS = 6;

/** Slopes are halved where this many hours stand behind them. */
const PRIOR_HOURS = 60;
const FEWEST_HOURS = 12;

interface Response {
  ids: string[];
  /** Each station's usual departure from the others. */
  usual: Float64Array;
  /** The usual size of what is left of those departures. */
  scale: number;
  slopes: Float64Array;
}

/** How each often-visited district follows the time of day and the stations around it, one by one. */
export type PlaceResponses = Map<number, Response>;

type Terms = (row: number, terms: Float64Array) => Float64Array;

function termsOf(field: Field, table: InputTable, { ids, usual, scale }: Omit<Response, 'slopes'>): Terms {
  const { grid, filled } = field;
  const sites = ids.map((id) => grid.ids.indexOf(id));
  return (row, terms) => {
    const start = slotOf(grid, table.hour[row]) * grid.ids.length;
    const valueAt = (i: number): number =>
      start < 0 || sites[i] < 0 ? NaN : filled[start + sites[i]] - usual[i];
    let level = 0;
    for (let i = 0; i < sites.length; i++) level += (terms[i] = valueAt(i)) / sites.length;
    for (let i = 0; i < sites.length; i++) terms[i] = (terms[i] - level) / scale || 0;
    const angle = (table.clock[row] * Math.PI) / 12;
    const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
    const high = clamp((level - field.mean) / field.variability, -3, 3) || 0;
    terms.set([2, high, 2 * sine, 2 * cosine, 4 * sine * cosine, 2 - 4 * sine * sine], sites.length);
    return terms;
  };
}

/** Rows by square, and within it in runs of one hour. */
function runsBySquare({ x, y, hour }: InputTable, fold?: Uint32Array): Map<number, number[][]> {
  const squares = new Map<number, number[][]>();
  let [run, last]: [number[], number] = [[], NaN];
  for (let row = 0; row < x.length; row++) {
    const square = squareOf(x[row], y[row], SQUARE_METRES);
    if (square !== last || hour[row] !== hour[row - 1] || fold?.[row] !== fold?.[row - 1]) {
      if (!squares.has(square)) squares.set(square, []);
      squares.get(square)!.push((run = []));
    }
    last = square;
    run.push(row);
  }
  return squares;
}

function stationsAround(field: Field, table: InputTable, firstRows: number[]): Omit<Response, 'slopes'> {
  const { grid, filled } = field;
  const sites = nearestSites(grid, table.x[firstRows[0]], table.y[firstRows[0]], STATIONS);
  const usual = new Float64Array(sites.length);
  let squares = 0;
  for (const row of firstRows) {
    const start = slotOf(grid, table.hour[row]) * grid.ids.length;
    const level = sites.reduce((sum, site) => sum + filled[start + site], 0) / sites.length;
    for (let i = 0; i < sites.length; i++) {
      usual[i] += (filled[start + sites[i]] - level) / firstRows.length;
      squares += (filled[start + sites[i]] - level) ** 2 / firstRows.length;
    }
  }
  const scale = Math.sqrt(Math.max(0, squares - dot(usual, usual)) / sites.length) + 0.01 * field.variability;
  return { ids: sites.map((site) => grid.ids[site]), usual, scale };
}

/** A ridge regression in each square. `heldOut` is each row's estimate as the other folds see it. */
export function fitPlaceResponses(
  { field, table, fold, folds }: { field: Field; table: InputTable } & Pick<PlaceRows, 'fold' | 'folds'>,
  errors: Float32Array,
): { model: PlaceResponses; heldOut: Float32Array } {
  const model: PlaceResponses = new Map();
  const heldOut = new Float32Array(errors.length);
  for (const [square, runs] of runsBySquare(table, fold)) {
    if (runs.length < FEWEST_HOURS) continue;
    const firstRows = runs.map((run) => run[0]);
    const around = stationsAround(field, table, firstRows);
    const size = around.ids.length + OTHER_TERMS;
    const write = termsOf(field, table, around);
    const terms = firstRows.map((row) => write(row, new Float64Array(size)));
    // For each fold, the lower triangle of the normal equations and then their right-hand side.
    const normals = Array.from({ length: folds }, () => new Float64Array(size * (size + 1)));
    runs.forEach((run, index) => {
      const [normal, own] = [normals[fold[run[0]]], terms[index]];
      const error = run.reduce((sum, row) => sum + errors[row], 0) / run.length;
      for (let i = 0; i < size; i++) {
        for (let j = 0; j <= i; j++) normal[i * size + j] += own[i] * own[j];
        normal[size * size + i] += own[i] * error;
      }
    });
    const slopesWithout = (left: number): Float64Array => {
      const sums = new Float64Array(size * (size + 1));
      for (const normal of normals.filter((_, other) => other !== left)) {
        for (let i = 0; i < sums.length; i++) sums[i] += normal[i];
      }
      for (let i = 0; i < size; i++) sums[i * size + i] += PRIOR_HOURS;
      return solve(factorise(sums, size), sums.slice(size * size));
    };
    const slopes = normals.map((_, left) => slopesWithout(left));
    runs.forEach((run, index) =>
      heldOut.fill(dot(slopes[fold[run[0]]], terms[index]), run[0], run[0] + run.length),
    );
    model.set(square, { ...around, slopes: slopesWithout(-1) });
  }
  return { model, heldOut };
}

export function placeResponses(model: PlaceResponses, field: Field, table: InputTable): Float32Array {
  const estimates = new Float32Array(table.x.length);
  for (const [square, runs] of runsBySquare(table)) {
    const response = model.get(square);
    if (!response) continue;
    const [write, terms] = [termsOf(field, table, response), new Float64Array(response.slopes.length)];
    for (const run of runs)
      estimates.fill(dot(response.slopes, write(run[0], terms)), run[0], run[0] + run.length);
  }
  return estimates;
}
