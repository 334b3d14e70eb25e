import { range } from 'd3';
import { fitBoosting } from '../../learn/boosting/fit';
import type { BoostedTrees } from '../../learn/boosting/model';
import { predictBoosting } from '../../learn/boosting/predict';
import { foldOfRows } from '../../learn/folds';
import { predictLinear, type LinearModel } from '../../learn/linear';
import { fitRidge } from '../../learn/ridge';
import { rowsWhere, takeRows } from '../../learn/rows';
import type { Field } from '../field/field';
import { inputsOf, type Input, type Table } from '../inputs/table';
import type { ModelSettings } from '../settings';
import { fitPlaceOffsets, placeAt, type PlaceOffsets } from './place-offsets';
import { fitPlaceResponses, placeResponses, type PlaceResponses } from './place-responses';
import { heldWithin, plus, quantilesOf, rangeOf, type Range } from './ranges';

/** What is learnt on top of kriging: ridge first, then trees on what ridge leaves. */
export interface Corrections {
  inputs: { name: Input; range: Range }[];
  places?: { offsets: PlaceOffsets; responses: PlaceResponses };
  ridge: LinearModel;
  trees?: BoostedTrees;
}

export interface Corrected {
  ridge: Float32Array;
  trees: Float32Array;
}

export interface Lesson {
  field: Field;
  table: Table;
  group: Float32Array;
  /** What kriging leaves to explain. */
  errors: Float32Array;
  /** Only walks have places to remember. */
  withPlaces: boolean;
  withTrees: boolean;
}

const FOLDS = 4;

/** Fits on every row, and also predicts each half of the groups from the other. */
function crossFit<Model>(
  { columns, target, fold }: { columns: Float32Array[]; target: Float32Array; fold: Uint32Array },
  fit: (columns: Float32Array[], target: Float32Array) => Model,
  predict: (model: Model, columns: Float32Array[]) => Float32Array,
): { model: Model; heldOut: Float32Array } {
  const halves = range(2).map((half) => {
    const rows = rowsWhere(fold.length, (row) => fold[row] % 2 === half);
    return { rows, columns: columns.map((column) => takeRows(column, rows)) };
  });
  const heldOut = new Float32Array(target.length);
  halves.forEach(({ rows, columns: own }, half) => {
    const other = halves[1 - half];
    predict(fit(other.columns, takeRows(target, other.rows)), own).forEach(
      (value, i) => (heldOut[rows[i]] = value),
    );
  });
  return { model: fit(columns, target), heldOut };
}

interface Fitted {
  model: Corrections;
  heldOut: Corrected;
  /** What place history adds to each row, as the other folds see it. */
  placeEffects: Float32Array;
}

export function fitCorrections(lesson: Lesson, settings: ModelSettings): Fitted {
  const { field, table, errors } = lesson;
  const fold = foldOfRows(lesson.group, FOLDS);
  // A few wild readings would otherwise pull every slope.
  const target = heldWithin(errors, quantilesOf(errors, 0.002, 0.998));
  const inputs = inputsOf(settings.inputs)
    .map((name) => ({ name, range: rangeOf(table[name]) }))
    .filter(({ name, range: [least, most] }) => least < most || name === 'general')
    .filter(({ name }) => name !== 'withinHour' || table.hourShare.some(Boolean));
  const columns = inputs.map(({ name }) => table[name]);
  const ridgeOn = (own: Float32Array[], values: Float32Array): LinearModel =>
    fitRidge(own, values, { penalty: 10 + settings.ridgePenalty * values.length });

  let places: Corrections['places'];
  let placeEffects: Float32Array = new Float32Array();
  if (lesson.withPlaces && settings.inputs.includes('place')) {
    const left = plus(target, predictLinear(ridgeOn(columns, target), columns), -1);
    const offsets = fitPlaceOffsets({ x: table.x, y: table.y, fold, folds: FOLDS }, left);
    const responses = fitPlaceResponses(
      { field, table, fold, folds: FOLDS },
      plus(left, offsets.heldOut, -1),
    );
    places = { offsets: offsets.model, responses: responses.model };
    columns.push(offsets.heldOut, responses.heldOut);
    placeEffects = plus(offsets.heldOut, responses.heldOut);
  }
  const ridge = crossFit({ columns, target, fold }, ridgeOn, predictLinear);
  const boosting = {
    trees: settings.treeCount,
    depth: Math.ceil(Math.log2(settings.treeLeaves)),
    learningRate: 0.08,
    leafRows: 60,
    rowShare: 0.5,
    columnShare: 0.7,
  };
  const trees = lesson.withTrees
    ? crossFit(
        { columns, target: plus(target, predictLinear(ridge.model, columns), -1), fold },
        (own, values) => fitBoosting(own, values, boosting),
        predictBoosting,
      )
    : undefined;
  return {
    model: { inputs, places, ridge: ridge.model, trees: trees?.model },
    heldOut: { ridge: ridge.heldOut, trees: trees?.heldOut ?? new Float32Array(target.length) },
    placeEffects,
  };
}

/** `anywhere` leaves out what was learnt about particular places. */
export function correct(model: Corrections, field: Field, table: Table, anywhere: boolean): Corrected {
  const { inputs, places, ridge, trees } = model;
  const columns = inputs.map((input) => heldWithin(table[input.name], input.range));
  const nothing = new Float32Array(table.x.length);
  if (places && anywhere) columns.push(nothing, nothing);
  else if (places) {
    const { offsets, responses } = places;
    columns.push(
      table.x.map((x, row) => offsets.offsets[placeAt(offsets, x, table.y[row])] ?? 0),
      placeResponses(responses, field, table),
    );
  }
  return { ridge: predictLinear(ridge, columns), trees: trees ? predictBoosting(trees, columns) : nothing };
}
