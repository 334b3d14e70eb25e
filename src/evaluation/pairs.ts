import { INDEXED, pollutantAqi, type AqiScale } from '../core/aqi';
import { airMeasuresIn, type AirMeasure } from '../core/measures';
import { memoise } from '../core/memo';
import type { Pollutant } from '../core/pollutants';
import { blankPrediction, type Entry, type Prediction } from './entry';
import type { Truth } from './split';

export interface Quantity {
  measure: AirMeasure;
  scale: AqiScale;
}

export function measuresOf({ measured }: Truth): AirMeasure[] {
  return airMeasuresIn({ values: measured });
}

/** The index of just those pollutants that each reading measured, so that both sides speak of the same ones. */
function indexOf(
  { measured, group }: Truth,
  columnOf: (pollutant: Pollutant) => Float32Array | undefined,
  scale: AqiScale,
): Float32Array {
  const index = new Float32Array(group.length).fill(-Infinity);
  for (const pollutant of INDEXED) {
    const [known, column] = [measured[pollutant], columnOf(pollutant)];
    for (let row = 0; known && row < known.length; row++) {
      if (Number.isNaN(known[row])) continue;
      index[row] = Math.max(index[row], pollutantAqi(pollutant, column?.[row] ?? NaN, scale));
    }
  }
  return index.map((largest) => (largest < 0 ? NaN : largest));
}

const indicesOf = memoise((_owner: Truth | Entry): Partial<Record<AqiScale, Float32Array>> => ({}));

export function measuredValues(truth: Truth, { measure, scale }: Quantity): Float32Array {
  if (measure !== 'aqi') return truth.measured[measure] ?? blankPrediction(truth.group.length).value;
  return (indicesOf(truth)[scale] ??= indexOf(truth, (pollutant) => truth.measured[pollutant], scale));
}

/** An index has no interval: those of its pollutants do not add up to one of 90%. */
export function predictedValues(truth: Truth, entry: Entry, { measure, scale }: Quantity): Prediction {
  if (measure !== 'aqi') return entry.predicted[measure] ?? blankPrediction(truth.group.length);
  // Without one of the pollutants, an index would be scored on the few readings that happen to lack it too.
  if (INDEXED.some((name) => !entry.predicted[name] && truth.measured[name]?.some(Number.isFinite)))
    return blankPrediction(truth.group.length);
  const value = (indicesOf(entry)[scale] ??= indexOf(
    truth,
    (pollutant) => entry.predicted[pollutant]?.value,
    scale,
  ));
  return { ...blankPrediction(value.length), value };
}

/** What scoring reads: an entry's predictions beside the measurements and a reference's predictions. */
export interface Pairs extends Prediction {
  measured: Float32Array;
  reference: Float32Array;
}

export interface Comparison extends Quantity {
  entry: Entry;
  reference: Entry;
}

export function pairsOf(truth: Truth, comparison: Comparison): Pairs {
  return {
    ...predictedValues(truth, comparison.entry, comparison),
    measured: measuredValues(truth, comparison),
    reference: predictedValues(truth, comparison.reference, comparison).value,
  };
}
