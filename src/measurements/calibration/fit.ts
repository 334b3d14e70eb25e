// Field calibration by multiple linear regression with a drifting zero, and the terms that lower the error on
// held-out days.
import { bisectCenter, deviation, extent, least, mean, rollup, sum } from 'd3';
import type { Calibration, Covariate } from '../../core/measurements';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Columns } from '../../core/readings';
import { takeRows } from '../../core/rows';
import { DAY, HOUR } from '../../core/time';
import { fitWithDrift, type DriftModel, type DriftPrior } from '../../learn/drift-regression';
import { groupedFolds } from '../../learn/folds';
import { predictLinear, type LinearModel } from '../../learn/linear';
import { termOf } from './apply';
import { HUMIDITY_CHANGE } from './covariates';
import { hourlyMeans, type PairedHour } from './pairs';

export interface Sample {
  values: Columns;
  pollutant: Pollutant;
  hours: PairedHour[];
  /** Each hour's local day. */
  days: number[];
}

type Equation = Pick<Calibration, 'slope' | 'intercept' | 'covariates' | 'drift'>;

interface Term {
  covariate: Omit<Covariate, 'slope'>;
  hourly: Float32Array;
}

/** Without terms, the line goes through zero: a gain. */
type Form = Term[] | 'gain';

const WEATHER = ['humidity', 'temperature'];

const FOLDS = 7;
/** The zero is followed from day to day, or in longer steps through a long co-location. */
const MOST_PERIODS = 60;
/** A term is followed this share of its range past what was seen: to a cooler night, but not to winter. */
const BEYOND_RANGE = 0.25;
/** Fewer days cannot be held out, and fewer hours fix no more than a gain. */
const [FEWEST_DAYS, FEWEST_HOURS] = [3, 12];

/**
 * The weather as a shift of the zero, the weather as a change of gain, the sensor's other channels, and the change
 * in humidity. Each is taken or left whole: picking single terms on a week or two of days picks mostly noise.
 */
function termGroups({ values, pollutant, hours }: Sample): Term[][] {
  const rows = hours.flatMap((hour) => hour.rows);
  const termsOf = (names: string[], scalesReading?: true): Term[] =>
    names.flatMap((name) => {
      const column = values[name];
      const [low, high] = column ? extent(rows, (row) => column[row]) : [];
      if (!column || low === undefined || low === high) return [];
      const beyond = BEYOND_RANGE * (high! - low);
      const covariate: Term['covariate'] = {
        column: name,
        ...(scalesReading && { scalesReading }),
        centre: mean(rows, (row) => column[row])!,
        range: [low - beyond, high! + beyond],
      };
      return {
        covariate,
        hourly: hourlyMeans(hours, (row) => termOf(covariate, column[row], values[pollutant]![row])),
      };
    });
  const others = POLLUTANTS.filter((name) => name !== pollutant);
  return [termsOf(WEATHER), termsOf(WEATHER, true), termsOf(others), termsOf([HUMIDITY_CHANGE])].filter(
    ({ length }) => length,
  );
}

/** Every combination of the groups, from none on. */
function combinationsOf(groups: readonly Term[][]): Term[][] {
  return groups.reduce<Term[][]>((sets, group) => [...sets, ...sets.map((set) => [...set, ...group])], [[]]);
}

/** The best equation that the hours bear out, with its errors on held-out days where there are days enough. */
export function fitEquation(
  sample: Sample,
  { gainOnly }: { gainOnly: boolean },
): { equation: Equation; heldOut?: Float32Array } | undefined {
  const { values, pollutant, hours, days } = sample;
  const readings = hourlyMeans(hours, (row) => values[pollutant]![row]);
  const reference = Float32Array.from(hours, (hour) => hour.reference);
  const columnsOf = (form: Form): Float32Array[] => [
    readings,
    ...(form === 'gain' ? [] : form.map(({ hourly }) => hourly)),
  ];
  const daysInPeriod = Math.ceil(new Set(days).size / MOST_PERIODS);
  const period = Int32Array.from(days, (day) => Math.floor(day / daysInPeriod));
  const everyHour = new Uint32Array(hours.keys());
  const priors = new Map<Form, DriftPrior>();
  /** A form's drift is sized once, on all the hours, which it is first fitted to. */
  const fitted = (form: Form, rows: Uint32Array = everyHour): LinearModel & Partial<DriftModel> => {
    const [columns, target] = [
      columnsOf(form).map((column) => takeRows(column, rows)),
      takeRows(reference, rows),
    ];
    if (form === 'gain')
      return {
        intercept: 0,
        slopes: Float64Array.of(sum(target) / sum(columns[0])),
        means: Float64Array.of(0),
      };
    const model = fitWithDrift({ columns, target, period: takeRows(period, rows) }, priors.get(form));
    priors.set(form, model.prior);
    return model;
  };
  // A sensor that reads less as the air gets worse has not been calibrated but replaced.
  const follows = (form: Form): boolean => {
    const [slope] = fitted(form).slopes;
    return slope > 0 && slope < Infinity;
  };

  const canHoldOut = new Set(days).size >= FEWEST_DAYS;
  const folds = canHoldOut ? groupedFolds(days, FOLDS) : [];
  /** Without the drift by default, since it is not known for the days that the sensor is then used on. */
  const errorsOf = (form: Form, withDrift = false): Float32Array => {
    const errors = new Float32Array(hours.length);
    for (const { train, test } of folds) {
      const model = fitted(form, train);
      const { periods = [], offsets = [] } = withDrift ? model : {};
      const predicted = predictLinear(
        model,
        columnsOf(form).map((column) => takeRows(column, test)),
      );
      const driftAt = (hour: number): number => offsets[bisectCenter(periods, period[hour])] ?? 0;
      test.forEach(
        (hour, at) => (errors[hour] = Math.max(0, predicted[at] + driftAt(hour)) - reference[hour]),
      );
    }
    return errors;
  };
  /** A mere gain holds best beyond the fitted range, so it yields only to more than one standard error. */
  const beatsGain = (richer: Form): boolean => {
    const [ours, theirs] = [errorsOf(richer, true), errorsOf('gain')];
    const gainOf = (own: number[]): number => sum(own, (hour) => theirs[hour] ** 2 - ours[hour] ** 2);
    const gains = [...rollup(days.keys(), gainOf, (hour) => days[hour]).values()];
    return mean(gains)! > deviation(gains)! / Math.sqrt(gains.length);
  };

  let form: Form = 'gain';
  if (!gainOnly && hours.length >= FEWEST_HOURS && follows([])) {
    const cost = (tried: Term[]): number => sum(errorsOf(tried), (error) => error * error);
    const terms = canHoldOut ? least(combinationsOf(termGroups(sample)).filter(follows), cost)! : [];
    if (!canHoldOut || !follows('gain') || beatsGain(terms)) form = terms;
  }
  if (!follows(form)) return undefined;
  const { intercept, slopes, means, prior, periods, offsets } = fitted(form);
  const middleOf = (own: number): number =>
    mean(
      hours.filter((_, at) => period[at] === own),
      ({ time }) => time + HOUR / 2,
    )!;
  const drift = canHoldOut &&
    prior && { times: periods!.map(middleOf), offsets: offsets!, memory: prior.memory * daysInPeriod * DAY };
  const equation = {
    slope: slopes[0],
    intercept: intercept - sum(slopes, (slope, at) => slope * means[at]),
    covariates:
      form === 'gain' ? [] : form.map(({ covariate }, at) => ({ ...covariate, slope: slopes[at + 1] })),
    ...(drift && { drift }),
  };
  return { equation, heldOut: canHoldOut ? errorsOf(form) : undefined };
}
