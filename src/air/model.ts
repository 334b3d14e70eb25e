import { bisectCenter, deviation, mean } from 'd3';
import { metresBetween } from '../core/geo';
import { POLLUTANTS, type Pollutant } from '../core/measures';
import type { Note } from '../core/messages';
import { Problem } from '../core/problem';
import { noProgress, type Progress } from '../core/progress';
import type { Station, StationTable } from '../core/readings';
import type { SpotReading } from '../core/spot';
import { HOUR } from '../core/time';
import type { AirData } from './data';
import { CAUTIONS, emptyEstimate, NORMAL_90, type AirEstimates, type AirQueries } from './estimate';
import { DEFAULT_SETTINGS, type ModelSettings } from './settings';
import { roadShares } from './street/fall-off';
import { DETAIL_TEXT, text } from './text';

export { dataUntil, type AirData } from './data';
export { DEFAULT_SETTINGS, INPUT_GROUPS, MODEL_KINDS } from './settings';
export type { InputGroup, ModelKind, ModelSettings } from './settings';

/** What the stations alone say. It can be shared by every model whose training data has the same stations. */
export interface StationField {
  sites: Station[];
  hours: number[];
  grids: Partial<Record<Pollutant, { values: Float32Array; mean: number; spread: number }>>;
}

/** Plain data, so that it can be handed from one worker to another. */
export interface AirModel {
  settings: ModelSettings;
  pollutants: Pollutant[];
  /** Says where street-level detail comes from. */
  detail: Note;
  field: StationField;
  spots: SpotReading[];
}

export const TYPICAL_EXCESS: Record<Pollutant, number> = { pm25: 0.6, no2: 6, o3: -3 };

export function fitStationField({ stations }: AirData, progress: Progress = noProgress): StationField {
  const { sites, site, time } = stations;
  const hours = [...new Set(time)].sort((a, b) => a - b);
  const grids: StationField['grids'] = {};
  for (const pollutant of POLLUTANTS) {
    const column = stations.values[pollutant];
    if (!column || mean(column) === undefined) continue;
    const values = new Float32Array(hours.length * sites.length).fill(NaN);
    column.forEach(
      (value, row) => (values[bisectCenter(hours, time[row]) * sites.length + site[row]] = value),
    );
    grids[pollutant] = { values, mean: mean(column) ?? 0, spread: deviation(column) ?? 1 };
  }
  progress(1);
  return { sites, hours, grids };
}

/** Several models on the same data, which share the work that they have in common. */
export function fitAirModels(
  data: AirData,
  settings: readonly ModelSettings[],
  { field, progress }: { field?: StationField; progress?: Progress } = {},
): AirModel[] {
  const fitted = field ?? fitStationField(data, progress);
  const pollutants = POLLUTANTS.filter((pollutant) => fitted.grids[pollutant]);
  if (!pollutants.length) throw new Problem(text.noReadings);
  return settings.map((own) => ({
    settings: own,
    pollutants,
    detail: DETAIL_TEXT.typical,
    field: fitted,
    spots: [],
  }));
}

export function fitAirModel(
  data: AirData,
  settings: Partial<ModelSettings> = {},
  progress?: Progress,
): AirModel {
  return fitAirModels(data, [{ ...DEFAULT_SETTINGS, ...settings }], { progress })[0];
}

/** The same fitted model, reading other hours of the same stations. Past the last of them, it forecasts. */
export function withStations(model: AirModel, stations: StationTable): AirModel {
  return { ...model, field: fitStationField({ stations } as AirData) };
}

/** The model with its PM2.5 drawn towards each spot reading, near it in place and time. */
export function withSpots(model: AirModel, spots: SpotReading[]): AirModel {
  return { ...model, spots };
}

export function predictAir({ field, settings, pollutants }: AirModel, queries: AirQueries): AirEstimates {
  const { sites, hours } = field;
  const power = settings.kind === 'nearest' ? 30 : settings.distancePower;
  const shares = roadShares(queries);
  const estimates: AirEstimates = {};
  for (const pollutant of pollutants) {
    const grid = field.grids[pollutant]!;
    const estimate = (estimates[pollutant] = emptyEstimate(queries.time.length));
    queries.time.forEach((time, row) => {
      const hour = bisectCenter(hours, time - HOUR / 2 + 1);
      let [sum, total] = [0, 0];
      sites.forEach(({ lat, lon }, site) => {
        const metres = metresBetween(lat, lon, queries.lat[row], queries.lon[row]);
        const weight = Math.max(0.5, metres / 1000) ** -power;
        const term = weight * grid.values[hour * sites.length + site];
        if (!Number.isNaN(term)) [sum, total] = [sum + term, total + weight];
      });
      const street = (shares[row] || 0) * TYPICAL_EXCESS[pollutant];
      const value = Math.max(0, (total ? sum / total : grid.mean) + street);
      const reach = NORMAL_90 * grid.spread * (total ? 0.5 : 1);
      estimate.value[row] = value;
      estimate.low[row] = Math.max(0, value - reach);
      estimate.high[row] = value + reach;
      estimate.cautions[row] = total ? 0 : CAUTIONS.noReadings;
    });
  }
  return estimates;
}

/** The estimates of several models that came from one `fitAirModels`. */
export function predictEach(models: readonly AirModel[], queries: AirQueries): AirEstimates[] {
  return models.map((model) => predictAir(model, queries));
}
