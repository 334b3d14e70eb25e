import { boundsOf, centreOf, planeAt, RADIANS } from '../../core/geo';
import { POLLUTANTS, type Pollutant } from '../../core/measures';
import { noProgress, type Progress } from '../../core/progress';
import type { StationTable } from '../../core/readings';
import { HOUR, wallClock } from '../../core/time';
import type { AirData } from '../data';
import { fieldOf, fitField, type Field } from './field';
import { gridOf, type Frame, type Grid } from './grid';
import { fitOutlook, type Lead } from './outlook';

export const WEATHER_INPUTS = ['temperature', 'humidity', 'windSpeed', 'windEast', 'windNorth'] as const;
type WeatherInput = (typeof WEATHER_INPUTS)[number];

export interface PollutantField {
  field: Field;
  leads: Lead[];
  /** Walks stand in for stations in the hours that those lack. */
  fromWalks?: boolean;
}

/** All that the stations say. */
export interface Network {
  frame: Frame;
  /** The stations are points of a coarse model, whose agreement with each other proves nothing. */
  modelled: boolean;
  pollutants: Partial<Record<Pollutant, PollutantField>>;
  weather: Partial<Record<WeatherInput, Grid>>;
}

function frameOf({ stations, traces, zone }: AirData): Frame {
  const { sites, time } = stations;
  const bounds =
    boundsOf(
      sites.map(({ lat }) => lat),
      sites.map(({ lon }) => lon),
    ) ?? boundsOf(traces.lat, traces.lon);
  const someTime = traces.time[0] || 0;
  const hourStart = time[0] ?? someTime - wallClock(zone)(someTime);
  return { plane: planeAt(bounds ? centreOf(bounds) : { lat: 0, lon: 0 }), zone, phase: hourStart % HOUR };
}

/** Wind is kept as the two components of where it comes from, which can be averaged. */
function weatherOf(frame: Frame, stations: StationTable): Network['weather'] {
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

export function fitPollutantField(frame: Frame, grid: Grid): PollutantField {
  const field = fitField(grid);
  return { field, leads: fitOutlook(field, frame) };
}

export function fitNetwork(data: AirData, progress: Progress = noProgress): Network {
  const frame = frameOf(data);
  const pollutants: Network['pollutants'] = {};
  POLLUTANTS.forEach((pollutant, done) => {
    const value = data.stations.values[pollutant];
    const grid = value && gridOf(frame, { ...data.stations, value });
    if (grid) pollutants[pollutant] = fitPollutantField(frame, grid);
    progress((done + 1) / POLLUTANTS.length);
  });
  return {
    frame,
    modelled: Boolean(data.stations.modelled),
    pollutants,
    weather: weatherOf(frame, data.stations),
  };
}

/** What was learnt, applied to other pollution readings. A pollutant that has none there is dropped. */
export function rereadPollutants(network: Network, stations: StationTable): Network {
  const pollutants: Network['pollutants'] = {};
  for (const pollutant of POLLUTANTS) {
    const [known, value] = [network.pollutants[pollutant], stations.values[pollutant]];
    const grid = known && value && gridOf(network.frame, { ...stations, value });
    if (known?.fromWalks) pollutants[pollutant] = known;
    else if (known && grid) pollutants[pollutant] = { ...known, field: fieldOf(grid, known.field) };
  }
  return { ...network, pollutants };
}

export function reread(network: Network, stations: StationTable): Network {
  return { ...rereadPollutants(network, stations), weather: weatherOf(network.frame, stations) };
}
