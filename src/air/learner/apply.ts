import type { Pollutant } from '../../core/pollutants';
import { CAUTIONS, emptyEstimate, NORMAL_90, type Estimate } from '../estimate';
import { reachOf } from '../field/field';
import type { Description } from '../inputs/describe';
import type { ModelSettings } from '../settings';
import { measuresExcess, typicalExcess } from '../street/excess';
import { correct, type CorrectedHere, type LearntCorrections } from './corrections';
import { reachesOf } from './intervals';
import { isPlain, krigedValues, mixed, type Learner } from './learner';
import { plainEstimate } from './plain';

interface Application {
  pollutant: Pollutant;
  settings: ModelSettings;
  description: Description;
  /** Leave out what was learnt about particular places. */
  anywhere: boolean;
  /** Corrections already worked out for this description. */
  known: Map<LearntCorrections, CorrectedHere>;
}

const UNWALKED_TIME_WIDENING = 1.4;

/** Over about this distance beyond its reach, a network stops saying anything. */
const FORGETTING_METRES = 60_000;

function valuesOf({ corrections, mix, from }: Learner, application: Application): Float32Array {
  const { settings, description, anywhere, known } = application;
  const { table, source } = description;
  if (isPlain(settings)) return plainEstimate(description, settings);
  const kriged = krigedValues(table, settings);
  if (!corrections) return kriged;
  if (!known.has(corrections)) known.set(corrections, correct(corrections, source.field, table, anywhere));
  const values = mixed(kriged, table, mix, known.get(corrections)!);
  return from === 'traces'
    ? values
    : values.map((value, row) => (table.atStation[row] ? kriged[row] : value));
}

/** A learner's estimates, with intervals widened wherever the conditions go beyond what it was calibrated on. */
export function applyLearner(learner: Learner, application: Application): Estimate {
  const { pollutant, description, known } = application;
  const { table } = description;
  const { field } = description.source;
  const values = valuesOf(learner, application);
  const { below, above } = reachesOf(learner.calibration, { field, table }, values);
  const walked = learner.from === 'traces';
  const history = learner.corrections && known.get(learner.corrections)?.familiarity;
  const [reach, measured] = [reachOf(field), measuresExcess(field.grid)];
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
    if (table.stationMetres[row] > reach && !familiarity) {
      cautions |= CAUTIONS.far;
      const forgotten = 1 - 0.98 * Math.exp((reach - table.stationMetres[row]) / FORGETTING_METRES);
      variance += forgotten * (field.variability ** 2 + (field.mean / 2) ** 2);
    }
    if (!walked && table.atStation[row]) widening = 0;
    else if (!walked && !measured) variance += (0.5 * table.roadShare[row] * typicalExcess(pollutant)) ** 2;
    else if (!walked && !table.roadKnown[row]) variance += (0.4 * table.excess[row]) ** 2;
    const unseen = NORMAL_90 ** 2 * variance;
    estimate.value[row] = value;
    estimate.low[row] = Math.max(0, value - Math.sqrt((widening * below[row]) ** 2 + unseen));
    estimate.high[row] = value + Math.sqrt((widening * above[row]) ** 2 + unseen);
    estimate.cautions[row] = cautions;
  }
  return estimate;
}
