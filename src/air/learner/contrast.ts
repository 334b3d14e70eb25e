// What walks say about the ambient air: a fixed effect for each walk, and shrunken effects for roads and places.
import { groups, mean, range, sum } from 'd3';
import { clamp } from '../../core/clamp';
import type { Pollutant } from '../../core/pollutants';
import { takeRows } from '../../core/rows';
import { foldOfRows } from '../../learn/folds';
import { nonNegativeFit } from '../../learn/non-negative';
import { takeTable, type InputTable } from '../inputs/table';
import type { ModelSettings } from '../settings';
import { trafficAt } from '../street/excess';
import { gainOf, isCalibrated, type Gains } from './gains';
import { fitPlaceOffsets, historyAt, type PlaceOffsets } from './place-offsets';
import { clip, plus, quantilesOf } from './ranges';
import { usableRows } from './training-set';
import type { WalkBatch } from './walks';

/** How places differ beyond what the stations imply. It is nothing where nobody walked and no main road is near. */
export interface Contrast {
  /** Added to the daytime excess of a main road. */
  roadExcess: number;
  places?: PlaceOffsets;
}

const FOLDS = 4;

/** A sensor that reads less than this is more likely off in its zero than in its gain. */
const LEAST_DIVISOR = 0.5;

/** A row that says it is at a station of some kind takes the stations' word for it, and has no road class. */
const roadTerms = ({ roadShare, roadClass, clock }: InputTable): Float32Array =>
  roadShare.map((share, row) => (Number.isNaN(roadClass[row]) ? 0 : share * trafficAt(clock[row])));

function withinWalks(column: Float32Array, walks: readonly number[][]): Float32Array {
  const within = column.slice();
  for (const rows of walks) {
    const level = mean(rows, (row) => column[row])!;
    for (const row of rows) within[row] -= level;
  }
  return within;
}

/** From 0 to 1: how much of a prediction holds in the groups that it was made without. */
const heldOutShare = (predicted: Float32Array, target: Float32Array): number =>
  clamp(nonNegativeFit([new Float64Array(predicted)], new Float64Array(target))[0], 0, 1);

/**
 * Each walk's own level is taken out, since it is the sensor's bias and the stations' error of that hour. Only
 * calibrated walks keep their common level, which is then the air of the places that they went.
 */
export function fitContrast(
  batch: WalkBatch,
  { pollutant, gains, settings }: { pollutant: Pollutant; gains: Gains; settings: ModelSettings },
): Contrast {
  const rows = usableRows(batch);
  const [table, readings] = [takeTable(batch.table, rows), takeRows(batch.steadied, rows)];
  const traceAt = (row: number): WalkBatch['traces'][number] => batch.traces[batch.trace[rows[row]]];
  const trusted = (row: number): boolean => isCalibrated(traceAt(row), pollutant);
  const raw = readings.map((reading, row) => {
    const gain = trusted(row) ? 1 : Math.max(LEAST_DIVISOR, gainOf(gains, traceAt(row).sensor));
    return reading / gain - table.general[row] - table.increment[row];
  });
  // A few wild readings would otherwise mark a street for good.
  const excess = clip(raw, quantilesOf(raw, 0.002, 0.998));
  const walks = groups(range(rows.length), traceAt).map(([, own]) => own);
  const fold = foldOfRows(takeRows(batch.group, rows), FOLDS);

  const roads = settings.inputs.includes('streets') ? roadTerms(table) : new Float32Array(rows.length);
  const [target, road] = [excess, roads].map((column) => withinWalks(column, walks));
  const slopeWithout = (left: number): number =>
    sum(road, (term, row) => (fold[row] === left ? 0 : term * target[row])) /
    // As if one more reading on a main road had found nothing.
    (1 + sum(road, (term, row) => (fold[row] === left ? 0 : term * term)));
  const slopes = range(FOLDS).map(slopeWithout);
  const roadExcess =
    slopeWithout(-1) *
    heldOutShare(
      road.map((term, row) => term * slopes[fold[row]]),
      target,
    );
  if (!settings.inputs.includes('place')) return { roadExcess };

  const level = mean(plus(excess, roads, -roadExcess), (value, row) => (trusted(row) ? value : NaN)) ?? 0;
  const left = plus(target, road, -roadExcess).map((value, row) => (trusted(row) ? value + level : value));
  const { model, heldOut } = fitPlaceOffsets({ x: table.x, y: table.y, fold, folds: FOLDS }, left);
  const share = heldOutShare(heldOut, left);
  const scaled = (column: Float32Array): Float32Array => column.map((value) => share * value);
  return {
    roadExcess,
    places: { ...model, offsets: scaled(model.offsets), familiarity: scaled(model.familiarity) },
  };
}

/** What walkers found at each point beyond what its street explains, and how well they know it, from 0 to 1. */
export function placeContrasts(
  contrast: Contrast | undefined,
  points: Pick<InputTable, 'x' | 'y'>,
): Pick<PlaceOffsets, 'offsets' | 'familiarity'> {
  const nothing = new Float32Array(points.x.length);
  return contrast?.places ? historyAt(contrast.places, points) : { offsets: nothing, familiarity: nothing };
}

/** `anywhere` leaves out what was learnt about particular places. */
export function contrastsAt(contrast: Contrast, table: InputTable, anywhere: boolean): Float32Array {
  const { offsets } = placeContrasts(anywhere ? undefined : contrast, table);
  return plus(offsets, roadTerms(table), contrast.roadExcess);
}
