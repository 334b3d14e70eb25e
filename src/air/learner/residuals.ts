// Regression on the residuals of kriging: ridge, and then gradient-boosted trees.
import { deviation } from 'd3';
import { foldOfRows } from '../../learn/folds';
import type { Range } from '../../learn/metrics';
import { nonNegativeFit } from '../../learn/non-negative';
import type { Field } from '../field/field';
import { inputsOf, type Input, type InputTable } from '../inputs/table';
import type { ModelSettings } from '../settings';
import { fitPlaceOffsets, historyAt, type PlaceOffsets } from './place-offsets';
import { fitPlaceResponses, placeResponses, type PlaceResponses } from './place-responses';
import { clip, plus, quantilesOf, rangeOf } from './ranges';
import { applyStack, fitStack, heldOutHalves, type Residuals, type Stack, type StackRows } from './stack';

/** What is learnt on top of kriging. */
export interface ResidualModel extends Stack {
  inputs: { name: Input; range: Range }[];
  places?: Places;
}

interface Places {
  offsets: PlaceOffsets;
  responses: PlaceResponses;
  /** From 0 to 1: how much of what was learnt in some districts holds in others. */
  transfer: number;
}

interface ResidualRows {
  field: Field;
  table: InputTable;
  group: Float32Array;
  /** What kriging leaves to explain. */
  errors: Float32Array;
  from: 'stations' | 'traces';
  withTrees: boolean;
}

interface Fitted {
  model: ResidualModel;
  heldOut: Residuals;
  /** What is left of the errors in districts that were held out; absent without places. */
  errorsElsewhere?: Float32Array;
}

const FOLDS = 4;

/** Cuts the walked area in two across its longer side. */
function districtsOf({ x, y }: InputTable): Uint32Array {
  const [wide, tall] = [x, y].map((axis) => deviation(axis) ?? 0);
  const axis = wide > tall ? x : y;
  const [middle] = quantilesOf(axis, 0.5, 0.5);
  return new Uint32Array(axis.length).map((_, row) => Number(axis[row] > middle));
}

/** Each place's history is what a ridge without it leaves. That ridge also shows how well what is learnt travels. */
function fitPlaces(
  { field, table, errors }: ResidualRows,
  rows: StackRows,
  settings: ModelSettings,
): { places: Places; history: Float32Array[]; errorsElsewhere: Float32Array } {
  const { columns, target, fold } = rows;
  const plain = fitStack(rows, settings, false);
  const left = plus(target, applyStack(plain, columns).ridge, -1);
  const offsets = fitPlaceOffsets({ x: table.x, y: table.y, fold, folds: FOLDS }, left);
  const responses = fitPlaceResponses({ field, table, fold, folds: FOLDS }, plus(left, offsets.heldOut, -1));

  const centred = (column: Float32Array): Float32Array =>
    column.map((value) => value - plain.ridge.intercept);
  const elsewhere = centred(heldOutHalves({ ...rows, fold: districtsOf(table) }, settings, false).ridge);
  const transfer = Math.min(
    1,
    nonNegativeFit([new Float64Array(elsewhere)], new Float64Array(centred(target)))[0],
  );
  return {
    places: { offsets: offsets.model, responses: responses.model, transfer },
    history: [offsets.heldOut, responses.heldOut],
    errorsElsewhere: plus(centred(errors), elsewhere, -transfer),
  };
}

export function fitResidualModel(training: ResidualRows, settings: ModelSettings): Fitted {
  const { table, errors, withTrees } = training;
  const walked = training.from === 'traces';
  // Stations have no place history, and kriging already knows all that they say about streets.
  const groups = settings.inputs.filter((group) => walked || (group !== 'place' && group !== 'streets'));
  const inputs = inputsOf(groups)
    .map((name) => ({ name, range: rangeOf(table[name]) }))
    .filter(({ name, range: [least, most] }) => least < most || name === 'general')
    .filter(({ name }) => name !== 'withinHour' || table.hourShare.some(Boolean));
  const rows = {
    columns: inputs.map(({ name }) => table[name]),
    // A few wild readings would otherwise pull every slope.
    target: clip(errors, quantilesOf(errors, 0.002, 0.998)),
    station: walked ? undefined : new Uint32Array(training.group),
    fold: foldOfRows(training.group, FOLDS),
  };
  const {
    places,
    history = [],
    errorsElsewhere,
  } = groups.includes('place') ? fitPlaces(training, rows, settings) : {};
  rows.columns.push(...history);
  return {
    model: { inputs, places, ...fitStack(rows, settings, withTrees) },
    heldOut: heldOutHalves(rows, settings, withTrees),
    errorsElsewhere,
  };
}

export interface LocalResiduals extends Residuals {
  /** From 0 where nobody walked to 1 where they often did. */
  familiarity: Float32Array;
}

/** `anywhere` leaves out what was learnt about particular places. */
export function predictResiduals(
  model: ResidualModel,
  field: Field,
  table: InputTable,
  anywhere: boolean,
): LocalResiduals {
  const { inputs, places } = model;
  const columns = inputs.map((input) => clip(table[input.name], input.range));
  const nothing = new Float32Array(table.x.length);
  if (!places) return { ...applyStack(model, columns), familiarity: nothing };
  const { offsets, familiarity } = anywhere
    ? { offsets: nothing, familiarity: nothing }
    : historyAt(places.offsets, table);
  const responses = anywhere ? nothing : placeResponses(places.responses, field, table);
  const residuals = applyStack(model, [...columns, offsets, responses]);
  const { intercept } = model.ridge;
  for (let row = 0; row < offsets.length; row++) {
    const trust = places.transfer + (1 - places.transfer) * familiarity[row];
    residuals.ridge[row] = intercept + trust * (residuals.ridge[row] - intercept);
    residuals.trees[row] *= trust;
  }
  return { ...residuals, familiarity };
}
