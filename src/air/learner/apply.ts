import type { Pollutant } from '../../core/pollutants';
import type { WordColumn } from '../../core/readings';
import { CAUTIONS, emptyEstimate, NORMAL_90, type Estimate } from '../estimate';
import { reachOf } from '../field/field';
import type { AirFeatures } from '../inputs/features';
import type { ModelSettings } from '../settings';
import { measuresExcess, usualExcess } from '../street/excess';
import { gainOf } from './gains';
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

/** A learner's estimates, with intervals widened wherever the conditions go beyond what it was calibrated on. */
export function applyLearner(learner: Learner, given: Application): Estimate {
  const walked = learner.from === 'traces';
  const gains = walked && learns(given.settings) ? learner.gains : undefined;
  const sensorAt = (row: number): string => given.sensors?.words[given.sensors.index[row]] ?? '';
  const gain = given.features.table.gain.map((_, row) => (gains ? gainOf(gains, sensorAt(row)) : 1));
  const features = gains ? { ...given.features, table: { ...given.features.table, gain } } : given.features;
  const { pollutant, settings, anywhere, known } = given;
  const { table, source } = features;
  const { field } = source;
  const values = valuesOf(learner, { ...given, features });
  const { below, above } = reachesOf(learner.intervals, { field, table: given.features.table }, values);
  // Walks vouch for a place only where they, and not the stations, set its level.
  const history = walked
    ? learner.residualModel && known.get(learner.residualModel)?.familiarity
    : (source.fromWalks ?? source.fromSurvey) && given.familiarity;
  const [reach, measured] = [reachOf(field), measuresExcess(field.grid)];
  const usual = usualExcess(pollutant, field);
  const estimate = emptyEstimate(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = Math.max(0, values[row]);
    const familiarity = history ? history[row] : 0;
    let cautions = table.cautions[row];
    let widening = learner.unfamiliar + familiarity * (1 - learner.unfamiliar);
    let variance =
      (table.gapSpread[row] ** 2 * (value + field.variability)) / (field.mean + field.variability);
    if (cautions && !variance) variance = field.variability ** 2 / 2;
    if (walked && !(learner.clockHours & (1 << table.clock[row]))) {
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
    if (gains && !gains.bySensor.has(sensorAt(row))) variance += (gains.spread * value) ** 2;
    const unseen = NORMAL_90 ** 2 * variance;
    estimate.value[row] = value;
    estimate.low[row] = Math.max(0, value - Math.sqrt((widening * below[row]) ** 2 + unseen));
    estimate.high[row] = value + Math.sqrt((widening * above[row]) ** 2 + unseen);
    estimate.cautions[row] = cautions;
  }
  if (!isPlain(settings)) applyLocalEvents(features, estimate);
  return estimate;
}
