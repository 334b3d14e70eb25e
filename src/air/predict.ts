import type { Pollutant } from '../core/pollutants';
import type { WordColumn } from '../core/readings';
import { mapValues } from '../core/records';
import { rowsWhere } from '../core/rows';
import type { SpotReading } from '../core/spot';
import { streetColumns, unknownStreets } from '../core/streets';
import { emptyEstimate, type AirEstimates, type AirQueries, type Estimate } from './estimate';
import type { AirModel } from './fit';
import { featuresAt, type AirFeatures } from './inputs/features';
import { settingOf } from './inputs/setting';
import { applyLearner } from './learner/apply';
import { applySpots, spotsAgainst } from './spots';
import { drifted } from './street/drift';
import { applyPattern } from './street/hourly';
import { longTermAir } from './street/long-term';
import { patternOf, type Pattern } from './street/pattern';

/** Queries are answered this many at a time, which bounds the memory that their inputs take. */
const BATCH_ROWS = 8192;

function sliceOf({ time, lat, lon, roadside, streets, sensors }: AirQueries, start: number): AirQueries {
  const end = start + BATCH_ROWS;
  return {
    time: time.subarray(start, end),
    lat: lat.subarray(start, end),
    lon: lon.subarray(start, end),
    roadside: roadside?.subarray(start, end),
    sensors: sensors && { ...sensors, index: sensors.index.subarray(start, end) },
    streets: streets && streetColumns((name) => streets[name].subarray(start, end)),
  };
}

interface Circumstances {
  /** Leave out what was learnt about particular places. */
  anywhere?: boolean;
  sensors?: WordColumn;
  /** How well walks and surveys know each row's place, for one model and pollutant. */
  familiarity?: (turn: number, pollutant: Pollutant) => Float32Array | undefined;
}

/** Each model's estimates without its street pattern and its spots. */
export function estimateFrom(
  models: readonly AirModel[],
  byPollutant: Map<Pollutant, AirFeatures>,
  { anywhere = false, sensors, familiarity }: Circumstances,
): AirEstimates[] {
  const estimates = models.map((): AirEstimates => ({}));
  for (const pollutant of models[0].pollutants) {
    const features = byPollutant.get(pollutant)!;
    const known = new Map();
    models.forEach(({ settings, learners }, turn) => {
      const application = { pollutant, settings, features, anywhere, sensors, known };
      estimates[turn][pollutant] = applyLearner(learners[pollutant]!, {
        ...application,
        familiarity: familiarity?.(turn, pollutant),
      });
    });
  }
  return estimates;
}

/** Undefined where nothing tells one street from another. */
function patternFor(model: AirModel, { lat, lon, roadside, streets }: AirQueries): Pattern | undefined {
  if (!model.street.fitted || !(streets ?? Object.keys(model.street.corrections).length)) return undefined;
  return patternOf(model, { lat, lon, streets: streets ?? unknownStreets(lat.length) }, roadside);
}

function sharesFor(
  { network, street: { drift } }: AirModel,
  { share }: Pattern,
  queries: AirQueries,
): Float32Array {
  return drift && queries.streets
    ? drifted(share, queries.streets, drift, settingOf(network, queries, 0))
    : share;
}

/** The estimates of several models that came from one `fitAirModels`. */
export function predictEach(models: readonly AirModel[], given: AirQueries): AirEstimates[] {
  const { network, pollutants, usualRoadShare } = models[0];
  const count = given.time.length;
  const patterns = models.map((model) => patternFor(model, given));
  const patterned = patterns.findIndex(Boolean);
  const queries =
    patterned < 0 ? given : { ...given, roadside: sharesFor(models[patterned], patterns[patterned]!, given) };
  const estimates = models.map((): AirEstimates =>
    Object.fromEntries(pollutants.map((pollutant) => [pollutant, emptyEstimate(count)])),
  );
  for (let start = 0; start < count; start += BATCH_ROWS) {
    const some = sliceOf(queries, start);
    const batches = estimateFrom(models, featuresAt(network, some, usualRoadShare), {
      sensors: some.sensors,
      familiarity: (turn, pollutant) => patterns[turn]?.pollutants[pollutant]!.familiarity.subarray(start),
    });
    batches.forEach((batch, turn) => {
      for (const pollutant of pollutants) {
        for (const [name, column] of Object.entries(batch[pollutant]!)) {
          estimates[turn][pollutant]![name as keyof Estimate].set(column, start);
        }
      }
    });
  }
  patterns.forEach((pattern, turn) => {
    for (const pollutant of pollutants) {
      if (pattern && (given.streets ?? models[turn].street.corrections[pollutant]))
        applyPattern(estimates[turn][pollutant]!, pattern.pollutants[pollutant]!, pollutant);
    }
  });
  estimates.forEach(({ pm25 }, turn) => {
    if (pm25) applySpots(models[turn].spots, queries, [pm25.value, pm25.low, pm25.high]);
  });
  return estimates;
}

/** Every query gets a finite value inside its interval, and none below zero. */
export function predictAir(model: AirModel, queries: AirQueries): AirEstimates {
  return predictEach([model], queries)[0];
}

/** The same, where a query whose time is NaN gets the long-term mean. */
export function predictAtAnyTime(model: AirModel, queries: AirQueries): AirEstimates {
  const untimed = rowsWhere(queries.time.length, (row) => Number.isNaN(queries.time[row]));
  if (!untimed.length) return predictAir(model, queries);
  const means = longTermAir(model, queries);
  if (untimed.length === queries.time.length) return means;
  return mapValues(predictAir(model, queries), (estimate, pollutant) => {
    for (const name of ['value', 'low', 'high', 'cautions'] as const)
      for (const row of untimed) estimate[name][row] = means[pollutant]![name][row];
    return estimate;
  });
}

/** The model with its PM2.5 drawn towards each spot reading, near it in place and time. */
export function withSpots(model: AirModel, readings: readonly SpotReading[]): AirModel {
  const column = (name: 'time' | 'lat' | 'lon'): Float64Array =>
    Float64Array.from(readings, (spot) => spot[name]);
  const { pm25 } = predictAir(
    { ...model, spots: [] },
    { time: column('time'), lat: column('lat'), lon: column('lon') },
  );
  return pm25 ? { ...model, spots: spotsAgainst(readings, pm25) } : model;
}
