import { sum } from 'd3';
import { memoise } from '../../core/memo';
import { rowsWhere, takeRows } from '../../core/rows';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import { predictBoosting } from '../../learn/boosting/predict';
import { predictLinear, type LinearModel } from '../../learn/linear';
import { fitRidge } from '../../learn/ridge';
import type { ModelSettings } from '../settings';
import { clip, plus, rangeOf } from './ranges';

/** Ridge, and then trees on what ridge leaves. */
export interface Stack {
  ridge: LinearModel;
  trees?: BoostedTrees;
}

export interface Residuals {
  ridge: Float32Array;
  trees: Float32Array;
}

export interface StackRows {
  columns: Float32Array[];
  target: Float32Array;
  /** Each row's station, where the rows are stations' readings. */
  station?: Uint32Array;
  fold: Uint32Array;
}

/** All rows of a station share its siting error, so most of their mean is set aside, as in a mixed model. */
const SET_ASIDE = 0.7;

/** Slopes are halved where this many stations stand behind them, however many hours they report. */
const PRIOR_STATIONS = 10;

const stationCount = memoise(
  (station: Uint32Array) => station.reduce((last, own) => Math.max(last, own)) + 1,
);

/** By how much each station's rows are moved. */
function shiftsOf(column: Float32Array, station: Uint32Array): Float64Array {
  const stations = stationCount(station);
  const [sums, counts] = [new Float64Array(stations), new Float64Array(stations)];
  tallyStations(column, station, sums, counts);
  const overall = sum(sums) / sum(counts);
  return sums.map((total, i) => SET_ASIDE * (total / counts[i] - overall));
}

function tallyStations(
  column: Float32Array,
  station: Uint32Array,
  sums: Float64Array,
  counts: Float64Array,
): void {
  for (let row = 0; row < column.length; row++) {
    if (Number.isNaN(column[row])) continue;
    sums[station[row]] += column[row];
    counts[station[row]]++;
  }
}

export function withinStations(column: Float32Array, station?: Uint32Array): Float32Array {
  if (!station?.length) return column;
  const shifts = shiftsOf(column, station);
  const within = column.slice();
  for (let row = 0; row < within.length; row++) within[row] -= shifts[station[row]];
  return within;
}

export function fitStack(rows: Omit<StackRows, 'fold'>, settings: ModelSettings, withTrees: boolean): Stack {
  const { columns, target, station } = rows;
  const penalty = settings.ridgePenalty + (station ? PRIOR_STATIONS / (new Set(station).size || 1) : 0);
  const ridge = fitRidge(
    columns.map((column) => withinStations(column, station)),
    withinStations(target, station),
    { penalty: 10 + penalty * target.length },
  );
  // The mean error of a few stations is as much their siting as their slopes are.
  if (station) ridge.intercept /= 1 + penalty;
  if (!withTrees) return { ridge };
  const trees = fitBoosting(
    columns,
    withinStations(plus(target, predictLinear(ridge, columns), -1), station),
    {
      trees: settings.treeCount,
      depth: settings.treeDepth,
      learningRate: 0.08,
      leafRows: 60,
      rowShare: 0.5,
      columnShare: 0.7,
    },
  );
  return { ridge, trees };
}

export function applyStack({ ridge, trees }: Stack, columns: Float32Array[]): Residuals {
  return {
    ridge: predictLinear(ridge, columns),
    trees: trees ? predictBoosting(trees, columns) : new Float32Array(columns[0].length),
  };
}

/** Predicts the even folds from the odd, and the odd from the even. */
export function heldOutHalves(
  { columns, target, station, fold }: StackRows,
  settings: ModelSettings,
  withTrees: boolean,
): Residuals {
  const halves = [0, 1].map((half) => {
    const rows = rowsWhere(fold.length, (row) => fold[row] % 2 === half);
    return {
      rows,
      columns: columns.map((column) => takeRows(column, rows)),
      target: takeRows(target, rows),
      station: station && takeRows(station, rows),
    };
  });
  const heldOut = { ridge: new Float32Array(target.length), trees: new Float32Array(target.length) };
  halves.forEach((own, half) => {
    const other = halves[1 - half];
    // As in a prediction. An input that hardly varies in one half would otherwise throw the other far out.
    const clipped = own.columns.map((column, i) => clip(column, rangeOf(other.columns[i])));
    const { ridge, trees } = applyStack(fitStack(other, settings, withTrees), clipped);
    own.rows.forEach((row, i) => {
      heldOut.ridge[row] = ridge[i];
      heldOut.trees[row] = trees[i];
    });
  });
  return heldOut;
}
