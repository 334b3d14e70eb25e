import type { Pollutant } from '../../core/pollutants';
import type { WordColumn } from '../../core/readings';
import { takeRows } from '../../core/rows';
import { CAUTIONS, emptyEstimate, NORMAL_90, type Estimate } from '../estimate';
import { reachOf } from '../field/field';
import type { AirFeatures } from '../inputs/features';
import type { ModelSettings } from '../settings';
import { measuresExcess, usualExcess } from '../street/excess';
import { gainOf, type Gains } from './gains';
import { applyLocalEvents } from './local-events';
import { predictResiduals, type LocalResiduals, type ResidualModel } from './residuals';
import { reachesOf } from './intervals';
import { isPlain, krigedValues, learns, mixed, type Learner } from './learner';
import { plainEstimate } from './plain';

interface Application {
  pollutant: Pollutant;
  settings: ModelSettings;
  features: AirFeatures;
  /** Leave out what was learnt about particular places. */
  anywhere: boolean;
  sensors?: WordColumn;
  /** How well the street model knows each place from walks and surveys. */
  familiarity?: Float32Array;
  /** Residuals already worked out for these features. */
  known: Map<ResidualModel, LocalResiduals>;
}

const UNWALKED_TIME_WIDENING = 1.4;

/** Over about this distance beyond its reach, a network stops saying anything. */
const FORGETTING_METRES = 60_000;

function valuesOf({ residualModel, mix, from }: Learner, application: Application): Float32Array {
  const { settings, features, anywhere, known } = application;
  const { table, source } = features;
  if (isPlain(settings)) return plainEstimate(features, settings);
  const kriged = krigedValues(table, settings);
  if (!residualModel) return kriged;
  if (!known.has(residualModel))
    known.set(residualModel, predictResiduals(residualModel, source.field, table, anywhere));
  const values = mixed(kriged, table, mix, known.get(residualModel)!);
  return from === 'traces'
    ? values
    : values.map((value, row) => (table.atStation[row] ? kriged[row] : value));
}

/** Each row's sensor's gain, and the share by which that is in doubt because the sensor is new. */
function sensorGains(
  gains: Gains,
  { sensors, features }: Application,
): Record<'gain' | 'doubt', Float32Array> {
  const words = sensors?.words ?? [''];
  const index = sensors?.index ?? new Uint32Array(features.table.gain.length);
  const byRow = (of: (sensor: string) => number): Float32Array =>
    takeRows(Float32Array.from(words, of), index);
  return {
    gain: byRow((sensor) => gainOf(gains, sensor)),
    doubt: byRow((sensor) => (gains.bySensor.has(sensor) ? 0 : gains.spread)),
  };
}

/** A learner's estimates, with intervals widened wherever the conditions go beyond what it was calibrated on. */
export function applyLearner(learner: Learner, given: Application): Estimate {
  const { settings, known } = given;
  const { table, source } = given.features;
  const walked = learner.from === 'traces';
  const sensor = walked && learns(settings) && learner.gains ? sensorGains(learner.gains, given) : undefined;
  const features = sensor ? { ...given.features, table: { ...table, gain: sensor.gain } } : given.features;
  const values = valuesOf(learner, { ...given, features });
  const { below, above } = reachesOf(learner.intervals, { field: source.field, table }, values);
  // Walks vouch for a place only where they, and not the stations, set its level.
  const history = walked
    ? learner.residualModel && known.get(learner.residualModel)?.familiarity
    : (source.fromWalks ?? source.fromSurvey)
      ? given.familiarity
      : undefined;
  const estimate = widened(learner, given, { values, below, above, history, gainDoubt: sensor?.doubt });
  if (!isPlain(settings)) applyLocalEvents(features, estimate);
  return estimate;
}

interface Ordinary {
  values: Float32Array;
  below: Float32Array;
  above: Float32Array;
  history?: Float32Array;
  gainDoubt?: Float32Array;
}

function widened(
  { from, unfamiliar, clockHours }: Learner,
  { pollutant, anywhere, features: { table, source } }: Application,
  { values, below, above, history, gainDoubt }: Ordinary,
): Estimate {
  const { field } = source;
  const walked = from === 'traces';
  const reach = reachOf(field);
  const measured = measuresExcess(field.grid);
  const usual = usualExcess(pollutant, field);
  const estimate = emptyEstimate(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = Math.max(0, values[row]);
    const familiarity = history ? history[row] : 0;
    let cautions = table.cautions[row];
    let widening = unfamiliar + familiarity * (1 - unfamiliar);
    let variance =
      (table.gapSpread[row] ** 2 * (value + field.variability)) / (field.mean + field.variability);
    if (cautions && !variance) variance = field.variability ** 2 / 2;
    if (source.fromSurvey) cautions = CAUTIONS.longTerm;
    if (walked && !(clockHours & (1 << table.clock[row]))) {
      cautions |= CAUTIONS.unwalkedTime;
      widening *= UNWALKED_TIME_WIDENING;
    }
    if ((walked || source.fromWalks) && history && !anywhere && !familiarity) cautions |= CAUTIONS.unwalked;
    if (table.stationMetres[row] > reach && !familiarity) {
      cautions |= CAUTIONS.far;
      const forgotten = 1 - 0.98 * Math.exp((reach - table.stationMetres[row]) / FORGETTING_METRES);
      variance += forgotten * (field.variability ** 2 + (field.mean / 2) ** 2);
    }
    if (!walked && table.atStation[row]) widening = 0;
    else if (!walked && !measured) variance += (0.5 * table.roadShare[row] * usual) ** 2;
    else if (!walked && !table.roadKnown[row]) variance += (0.4 * table.excess[row]) ** 2;
    if (gainDoubt) variance += (gainDoubt[row] * value) ** 2;
    const unseen = NORMAL_90 ** 2 * variance;
    estimate.value[row] = value;
    estimate.low[row] = Math.max(0, value - Math.sqrt((widening * below[row]) ** 2 + unseen));
    estimate.high[row] = value + Math.sqrt((widening * above[row]) ** 2 + unseen);
    estimate.cautions[row] = cautions;
  }
  return estimate;
}
