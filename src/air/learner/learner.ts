import { groups, mean } from 'd3';
import { takeRows } from '../../core/rows';
import { nonNegativeFit } from '../../learn/non-negative';
import { joinTables, takeTable, type InputTable } from '../inputs/table';
import type { ModelSettings } from '../settings';
import type { Gains } from './gains';
import { fitResidualModel, type ResidualModel } from './residuals';
import { usableRows, type TrainingBatch, type TrainingSet } from './training-set';
import { fitIntervals, ASSUMED_INTERVALS, type IntervalModel } from './intervals';
import { plainEstimate } from './plain';
import { plus } from './ranges';
import { withinStations, type Residuals } from './stack';

/** How much of each part is added to kriging. */
export interface Mix {
  byDistance: number;
  ridge: number;
  trees: number;
}

/** What one kind of model has learnt about one pollutant. */
export interface Learner {
  from: TrainingSet['from'];
  residualModel?: ResidualModel;
  /** How high each sensor reads. Only what is learnt from traces is scaled by it. */
  gains?: Gains;
  mix: Mix;
  intervals: IntervalModel;
  /** One bit for each hour of the clock in which it has seen readings. */
  clockHours: number;
  /** How much larger errors are where nobody walked. */
  unfamiliar: number;
}

const KRIGING: Mix = { byDistance: 0, ridge: 0, trees: 0 };

export const UNTRAINED: Learner = {
  from: 'stations',
  mix: KRIGING,
  intervals: ASSUMED_INTERVALS,
  clockHours: 0,
  unfamiliar: 1,
};

export const isPlain = ({ kind }: ModelSettings): boolean => kind === 'nearest' || kind === 'idw';
export const learns = (settings: ModelSettings): boolean => !isPlain(settings) && settings.kind !== 'kriging';

/** What a model starts from. One that learns takes its sensor's gain into account; kriging alone does not. */
export function krigedValues(
  { general, increment, gain }: InputTable,
  settings: ModelSettings,
): Float32Array {
  const air = settings.inputs.includes('streets') ? plus(general, increment) : general;
  return learns(settings) ? air.map((value, row) => value * gain[row]) : air;
}

export function mixed(kriged: Float32Array, table: InputTable, mix: Mix, residuals: Residuals): Float32Array {
  const values = new Float32Array(kriged.length);
  for (let row = 0; row < values.length; row++) {
    const learnt = mix.ridge * residuals.ridge[row] + mix.trees * residuals.trees[row];
    values[row] = kriged[row] + mix.byDistance * table.byDistance[row] + learnt;
  }
  return values;
}

/** So many groups earn half the trust. One station's quirk can pass for a rule more easily than one day's. */
const HALF_TRUSTED = { stations: 8, traces: 2.5 };

/** Held-out error weighs the parts. With few groups it can be fooled, so the weights shrink towards kriging. */
function blend(
  parts: Float32Array[],
  errors: Float32Array,
  from: TrainingSet['from'],
  groupCount: number,
): Mix {
  const trust = 1 / (1 + (HALF_TRUSTED[from] / groupCount) ** 2);
  const [byDistance, ridge, trees] = nonNegativeFit(
    parts.map((part) => new Float64Array(part)),
    new Float64Array(errors),
  ).map((weight) => trust * Math.min(1, weight));
  return { byDistance, ridge, trees };
}

/** Those weights suit parts fitted on half of the groups. Fitted on all, a part has half the noise. */
function forAllGroups({ byDistance, ridge, trees }: Mix): Mix {
  return { byDistance, ridge: (2 * ridge) / (1 + ridge), trees: (2 * trees) / (1 + trees) };
}

const meanSquare = (errors: Float32Array): number => mean(errors, (error) => error * error) ?? 0;

/** A learner for each of the settings. Those that differ only in kind share their ridge and trees. */
export function fitLearners(
  examples: TrainingSet,
  allSettings: readonly ModelSettings[],
  step: () => void,
): Learner[] {
  const { from, batches, independent } = examples;
  const usable = batches.map(usableRows);
  const gather = (columnOf: (batch: TrainingBatch) => Float32Array): Float32Array =>
    joinTables(batches.map((batch, i) => ({ column: takeRows(columnOf(batch), usable[i]) }))).column;
  const table = joinTables(batches.map((batch, i) => takeTable(batch.table, usable[i])));
  const [steadied, group] = [gather((batch) => batch.steadied), gather((batch) => batch.group)];
  const { field } = batches[0].source;
  const heldOut = { field, table, measured: gather((batch) => batch.measured), independent };
  const station = from === 'stations' ? new Uint32Array(group) : undefined;
  const steady = (column: Float32Array): Float32Array => withinStations(column, station);
  const clockHours = table.clock.reduce((bits, clock) => bits | (1 << clock), 0);
  const learners = new Map<ModelSettings, Learner>();
  const learnt = (settings: ModelSettings, values: Float32Array, more: Partial<Learner> = {}): void => {
    learners.set(settings, {
      ...UNTRAINED,
      from,
      clockHours,
      intervals: fitIntervals(heldOut, values),
      ...more,
    });
    step();
  };

  for (const settings of allSettings.filter((own) => !learns(own))) {
    learnt(
      settings,
      isPlain(settings) ? gather((batch) => plainEstimate(batch, settings)) : krigedValues(table, settings),
    );
  }
  for (const [, alike] of groups(allSettings.filter(learns), (own) => JSON.stringify({ ...own, kind: '' }))) {
    const kriged = krigedValues(table, alike[0]);
    const errors = plus(steadied, kriged, -1);
    const withTrees = alike.some(({ kind }) => kind !== 'ridge');
    const fitted = fitResidualModel({ field, table, group, errors, from, withTrees }, alike[0]);
    const { ridge, trees } = fitted.heldOut;
    for (const settings of alike) {
      const mix =
        settings.kind === 'blend'
          ? blend([table.byDistance, ridge, trees].map(steady), steady(errors), from, new Set(group).size)
          : { byDistance: 0, ridge: 1, trees: Number(settings.kind === 'trees') };
      const values = mixed(kriged, table, mix, fitted.heldOut);
      const here = meanSquare(plus(steadied, values, -1));
      const elsewhere = fitted.errorsElsewhere ? meanSquare(fitted.errorsElsewhere) : here;
      const unfamiliar = Math.sqrt(Math.max(1, elsewhere / (here + 1e-6)));
      learnt(settings, values, { residualModel: fitted.model, mix: forAllGroups(mix), unfamiliar });
    }
  }
  return allSettings.map((settings) => learners.get(settings)!);
}
