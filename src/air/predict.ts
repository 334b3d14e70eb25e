import type { Pollutant } from '../core/pollutants';
import type { WordColumn } from '../core/readings';
import type { SpotReading } from '../core/spot';
import { emptyEstimate, type AirEstimates, type AirQueries, type Estimate } from './estimate';
import type { AirModel } from './fit';
import { featuresAt, type AirFeatures } from './inputs/features';
import { applyLearner } from './learner/apply';
import { applySpots, spotsAgainst } from './spots';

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
    streets: streets && {
      roadClass: streets.roadClass.subarray(start, end),
      mainRoadMetres: streets.mainRoadMetres.subarray(start, end),
      mainRoadClass: streets.mainRoadClass.subarray(start, end),
      junctionMetres: streets.junctionMetres.subarray(start, end),
    },
  };
}

/** Each model's estimates without its spots. `anywhere` leaves out what was learnt about particular places. */
export function estimateFrom(
  models: readonly AirModel[],
  byPollutant: Map<Pollutant, AirFeatures>,
  anywhere: boolean,
  sensors?: WordColumn,
): AirEstimates[] {
  const estimates = models.map((): AirEstimates => ({}));
  for (const [pollutant, features] of byPollutant) {
    const known = new Map();
    models.forEach(({ settings, learners }, turn) => {
      const application = { pollutant, settings, features, anywhere, sensors, known };
      estimates[turn][pollutant] = applyLearner(learners[pollutant]!, application);
    });
  }
  return estimates;
}

/** The estimates of several models that came from one `fitAirModels`. */
export function predictEach(models: readonly AirModel[], queries: AirQueries): AirEstimates[] {
  const { network, pollutants, usualRoadShare } = models[0];
  const count = queries.time.length;
  const estimates = models.map((): AirEstimates =>
    Object.fromEntries(pollutants.map((pollutant) => [pollutant, emptyEstimate(count)])),
  );
  for (let start = 0; start < count; start += BATCH_ROWS) {
    const some = sliceOf(queries, start);
    estimateFrom(models, featuresAt(network, some, usualRoadShare), false, some.sensors).forEach(
      (batch, turn) => {
        for (const pollutant of pollutants) {
          for (const [name, column] of Object.entries(batch[pollutant]!)) {
            estimates[turn][pollutant]![name as keyof Estimate].set(column, start);
          }
        }
      },
    );
  }
  estimates.forEach(({ pm25 }, turn) => {
    if (pm25) applySpots(models[turn].spots, queries, [pm25.value, pm25.low, pm25.high]);
  });
  return estimates;
}

/** Every query gets a finite value inside its interval, and none below zero. */
export function predictAir(model: AirModel, queries: AirQueries): AirEstimates {
  return predictEach([model], queries)[0];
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
