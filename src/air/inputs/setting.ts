import { toX, toY } from '../../core/geo';
import { memoise } from '../../core/memo';
import { HOUR, hourOfDay, isWeekend, wallClock } from '../../core/time';
import type { AirQueries } from '../estimate';
import {
  hourAt,
  metresToSite,
  NEAR_METRES,
  nearestSites,
  slotOf,
  startOf,
  type StationGrid,
} from '../field/grid';
import { WEATHER_INPUTS, type StationNetwork } from '../field/network';
import { squareOf } from '../field/stencil';
import { roadShares } from '../street/share';
import { blankColumns, type InputTable } from './table';

const NAMES = [
  ...(['x', 'y', 'hour', 'hourShare', 'clock', 'clockSine', 'clockCosine', 'weekend'] as const),
  ...(['roadShare', 'roadKnown', 'roadClass', 'mainRoadCloseness', 'junctionCloseness'] as const),
  ...WEATHER_INPUTS,
];

/** The columns that all pollutants share. */
export type Setting = Pick<InputTable, (typeof NAMES)[number]>;

/** From the centre line of a main road to its pavement, where both walkers and roadside stations are. */
const PAVEMENT_METRES = 14;

/** Defra's fall-off of a road's NO₂ with the logarithm of the distance from the kerb. It ends about 150 m away. */
function fallOff(metresFromCentre: number): number {
  const fromKerb = 5 + Math.max(0, metresFromCentre - PAVEMENT_METRES);
  return fromKerb < 150 ? Math.log(150 / fromKerb) / Math.log(150 / 5) : 0;
}

const WEATHER_SITES = 8;
const WEATHER_METRES = 1000;

interface Weighted {
  site: number;
  weight: number;
}

/** The stations around the middle of each square, which every batch of queries asks for again. */
const weatherSquares = memoise((_grid: StationGrid) => new Map<number, Weighted[]>());

function weatherSites(grid: StationGrid, x: number, y: number): Weighted[] {
  const east = Math.round(x / WEATHER_METRES) * WEATHER_METRES;
  const north = Math.round(y / WEATHER_METRES) * WEATHER_METRES;
  return nearestSites(grid, east, north, WEATHER_SITES).map((site) => ({
    site,
    weight: 1 / Math.max(NEAR_METRES, metresToSite(grid, site, east, north)),
  }));
}

function weatherAt(grid: StationGrid, near: Weighted[], hour: number): number {
  const start = slotOf(grid, hour) * grid.ids.length;
  let sum = 0;
  let total = 0;
  for (let i = 0; start >= 0 && i < near.length; i++) {
    const reading = grid.readings[start + near[i].site];
    if (Number.isNaN(reading)) continue;
    sum += near[i].weight * reading;
    total += near[i].weight;
  }
  return sum / total;
}

/** Rows in one square and one hour have the same weather. This is where each run of them starts, and the last ends. */
function weatherRuns({ x, y, hour }: Setting): number[] {
  const starts: number[] = [];
  for (let row = 0, last = NaN; row < x.length; row++) {
    const square = squareOf(x[row], y[row], WEATHER_METRES);
    if (square !== last || hour[row] !== hour[row - 1]) starts.push(row);
    last = square;
  }
  return starts.concat(x.length);
}

function writeWeather(
  column: Float32Array,
  grid: StationGrid,
  { x, y, hour }: Setting,
  runs: number[],
): void {
  const known = weatherSquares(grid);
  for (let run = 1; run < runs.length; run++) {
    const start = runs[run - 1];
    const square = squareOf(x[start], y[start], WEATHER_METRES);
    let near = known.get(square);
    if (!near) known.set(square, (near = weatherSites(grid, x[start], y[start])));
    const value = weatherAt(grid, near, hour[start]);
    for (let row = start; row < runs[run]; row++) column[row] = value;
  }
}

function clockAndStreets({ frame }: StationNetwork, queries: AirQueries, usualRoadShare: number): Setting {
  const { time, lat, lon, roadside, streets } = queries;
  const setting = blankColumns(NAMES, time.length);
  const shares = roadShares(queries);
  const clock = wallClock(frame.zone);
  for (let row = 0; row < time.length; row++) {
    const instant = time[row] || 0;
    const hour = hourAt(frame, instant);
    const wall = clock(instant);
    const angle = (hourOfDay(wall) * Math.PI) / 12;
    setting.x[row] = toX(frame.plane, lon[row]) || 0;
    setting.y[row] = toY(frame.plane, lat[row]) || 0;
    setting.hour[row] = hour;
    setting.hourShare[row] = (instant - startOf(frame, hour)) / HOUR;
    setting.clock[row] = Math.floor(hourOfDay(wall));
    setting.clockSine[row] = Math.sin(angle);
    setting.clockCosine[row] = Math.cos(angle);
    setting.weekend[row] = Number(isWeekend(wall));
    setting.roadKnown[row] = Number(!Number.isNaN(shares[row]));
    setting.roadShare[row] = setting.roadKnown[row] ? shares[row] : usualRoadShare;
    const mapped = streets && !Number.isNaN(streets.roadClass[row]) && !(roadside && roadside[row] >= 0);
    setting.roadClass[row] = mapped ? streets.roadClass[row] : NaN;
    setting.mainRoadCloseness[row] = mapped ? fallOff(streets.mainRoadMetres[row]) : NaN;
    setting.junctionCloseness[row] = mapped ? fallOff(streets.junctionMetres[row]) : NaN;
  }
  return setting;
}

/** A query without a position is put in the middle of the study, and one without a time long before it. */
export function settingOf(network: StationNetwork, queries: AirQueries, usualRoadShare: number): Setting {
  const setting = clockAndStreets(network, queries, usualRoadShare);
  const runs = weatherRuns(setting);
  for (const name of WEATHER_INPUTS) {
    const grid = network.weather[name];
    if (grid) writeWeather(setting[name], grid, setting, runs);
    else setting[name].fill(NaN);
  }
  return setting;
}
