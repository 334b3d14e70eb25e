import { boundsOf, boundsOfPositions, centreOf, planeAt, RADIANS } from '../../core/geo';
import { POLLUTANT_TABLE, POLLUTANTS, pollutantsIn, type Pollutant } from '../../core/pollutants';
import { noProgress, type Progress } from '../../core/progress';
import type { StationTable } from '../../core/readings';
import { HOUR, wallClock } from '../../core/time';
import type { AirData } from '../data';
import { fieldOf, fitField, type Field } from './field';
import { gridOf, type StudyFrame, type StationGrid } from './grid';
import { fitForecast, type Lead } from './forecast';

export const WEATHER_INPUTS = ['temperature', 'humidity', 'windSpeed', 'windEast', 'windNorth'] as const;
type WeatherInput = (typeof WEATHER_INPUTS)[number];

export interface PollutantField {
  field: Field;
  leads: Lead[];
  /** Walks stand in for stations in the hours that those lack. */
  fromWalks?: boolean;
  /** Only surveys measured it, so it is the same at all times. */
  fromSurvey?: boolean;
}

/** All that the stations say. */
export interface StationNetwork {
  frame: StudyFrame;
  /** The stations are points of a coarse model, whose agreement with each other proves nothing. */
  modelled: boolean;
  pollutants: Partial<Record<Pollutant, PollutantField>>;
  weather: Partial<Record<WeatherInput, StationGrid>>;
}

function frameOf({ stations, traces, surveys = [], zone }: AirData): StudyFrame {
  const { sites, time } = stations;
  const bounds =
    boundsOfPositions(sites) ?? [traces, ...surveys].map(({ lat, lon }) => boundsOf(lat, lon)).find(Boolean);
  const someTime = traces.time[0] || 0;
  const hourStart = time[0] ?? someTime - wallClock(zone)(someTime);
  return { plane: planeAt(bounds ? centreOf(bounds) : { lat: 0, lon: 0 }), zone, phase: hourStart % HOUR };
}

/** Wind is kept as the two components of where it comes from, which can be averaged. */
function weatherOf(frame: StudyFrame, stations: StationTable): StationNetwork['weather'] {
  const { temperature, humidity, wind_speed: windSpeed, wind_direction: direction } = stations.values;
  const component = (part: (angle: number) => number): Float32Array | undefined =>
    direction && windSpeed?.map((speed, row) => speed && speed * part(direction[row] * RADIANS));
  const columns = {
    temperature,
    humidity,
    windSpeed,
    windEast: component(Math.sin),
    windNorth: component(Math.cos),
  };
  return Object.fromEntries(
    Object.entries(columns).map(([name, value]) => [name, value && gridOf(frame, { ...stations, value })]),
  );
}

export function fitPollutantField(
  frame: StudyFrame,
  pollutant: Pollutant,
  grid: StationGrid,
): PollutantField {
  const field = fitField(grid, POLLUTANT_TABLE[pollutant].resolution);
  return { field, leads: fitForecast(field, frame) };
}

export function fitNetwork(data: AirData, progress: Progress = noProgress): StationNetwork {
  const frame = frameOf(data);
  const pollutants: StationNetwork['pollutants'] = {};
  const measured = pollutantsIn(data.stations);
  measured.forEach((pollutant, done) => {
    const value = data.stations.values[pollutant];
    const grid = value && gridOf(frame, { ...data.stations, value });
    if (grid) pollutants[pollutant] = fitPollutantField(frame, pollutant, grid);
    progress((done + 1) / measured.length);
  });
  return {
    frame,
    modelled: Boolean(data.stations.modelled),
    pollutants,
    weather: weatherOf(frame, data.stations),
  };
}

/**
 * What was learnt, applied to other pollution readings. A pollutant that has none there is dropped. One
 * with up to `refitUpTo` stations has its covariances fitted again.
 */
export function rereadPollutants(
  network: StationNetwork,
  stations: StationTable,
  refitUpTo = 0,
): StationNetwork {
  const pollutants: StationNetwork['pollutants'] = {};
  for (const pollutant of POLLUTANTS) {
    const [known, value] = [network.pollutants[pollutant], stations.values[pollutant]];
    const grid = known && value && gridOf(network.frame, { ...stations, value });
    if (known?.fromWalks || known?.fromSurvey) pollutants[pollutant] = known;
    else if (known && grid)
      pollutants[pollutant] = {
        ...known,
        field:
          grid.ids.length <= refitUpTo ? fitField(grid, known.field.resolution) : fieldOf(grid, known.field),
      };
  }
  return { ...network, pollutants };
}

export function reread(network: StationNetwork, stations: StationTable): StationNetwork {
  return { ...rereadPollutants(network, stations), weather: weatherOf(network.frame, stations) };
}
