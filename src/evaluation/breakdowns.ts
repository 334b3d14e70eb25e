import { bisectRight, quantileSorted, range, tickStep } from 'd3';
import type { AirData } from '../air';
import { INDEXED } from '../core/aqi';
import { metresBetween, planeAt, toX, toY } from '../core/geo';
import type { AirMeasure } from '../core/measures';
import { naturalOrder } from '../core/order';
import { indexPositions } from '../core/point-index';
import { POLLUTANT_TABLE } from '../core/pollutants';
import { amountCell } from '../core/precision';
import type { StationTable } from '../core/readings';
import { hourOfDay, wallClock } from '../core/time';
import { inFold } from './fold';
import { pairsOf, type Comparison, type Pairs } from './pairs';
import { foldCount, type Split } from './split';
import { figuresOf, tallyBy, type Figures } from './tally';

export type Facet = 'route' | 'hour' | 'level' | 'distance';

export interface ErrorBand extends Figures {
  /** A route or a kind of station, an hour, a range of levels, or a range of kilometres. */
  label: string;
}

const KILOMETRE_EDGES = [0.25, 0.5, 1, 2, 5, 10, 20];

function measuringSites({ sites, site, values }: StationTable, measure: AirMeasure): number[] {
  const measuring = new Uint8Array(sites.length);
  for (const pollutant of measure === 'aqi' ? INDEXED : [measure]) {
    values[pollutant]?.forEach((value, row) => (measuring[site[row]] |= +!Number.isNaN(value)));
  }
  return range(sites.length).filter((index) => measuring[index] && !Number.isNaN(sites[index].lat));
}

/** To the nearest station that measures the pollutant and that the reading's fold could use. */
function kilometresToStation(stations: StationTable, split: Split, measure: AirMeasure): Float32Array {
  const kilometres = new Float32Array(split.row.length).fill(NaN);
  const measuring = measuringSites(stations, measure);
  const { lat, lon } = split;
  const plane = planeAt({ lat: lat[0], lon: lon[0] });
  for (const fold of range(foldCount(split))) {
    const held = new Set(split.protocol === 'stations' ? inFold(split, fold, split.group) : []);
    const sites = measuring.filter((index) => !held.has(index)).map((index) => stations.sites[index]);
    if (!sites.length) continue;
    const index = indexPositions(plane, sites);
    for (let row = split.foldStarts[fold], first = row; row < split.foldStarts[fold + 1]; row++) {
      if (row > first && lat[row] === lat[row - 1] && lon[row] === lon[row - 1]) {
        kilometres[row] = kilometres[row - 1];
        continue;
      }
      const nearest = sites[index.neighbors(toX(plane, lon[row]), toY(plane, lat[row]), 1)[0]];
      kilometres[row] = metresBetween(lat[row], lon[row], nearest.lat, nearest.lon) / 1000;
    }
  }
  return kilometres;
}

/** Round numbers near the quintiles, and one near the top twentieth, where the air matters most. */
function levelEdges(measured: Float32Array, measure: AirMeasure): number[] {
  const sorted = measured.filter((value) => !Number.isNaN(value)).sort();
  const edges = [0.2, 0.4, 0.6, 0.8, 0.95].map(
    (share) => quantileSorted(sorted as unknown as number[], share) ?? 0,
  );
  const finest = measure === 'aqi' ? 1 : POLLUTANT_TABLE[measure].resolution;
  const step = Math.max(finest, tickStep(edges[0], edges[4], 12) || finest);
  return [...new Set(edges.map((edge) => amountCell(Math.round(edge / step) * step)))];
}

function bandsBy(
  pairs: Pairs,
  keyOf: (row: number) => number,
  labelOf: (key: number) => string,
): ErrorBand[] {
  return [...tallyBy(pairs, keyOf)]
    .sort(([a], [b]) => a - b)
    .map(([key, tally]) => ({ label: labelOf(key), ...figuresOf([tally]) }));
}

function bandsBetween(pairs: Pairs, values: Float32Array, edges: number[]): ErrorBand[] {
  return bandsBy(
    pairs,
    (row) => (Number.isNaN(values[row]) ? NaN : bisectRight(edges, values[row])),
    (band) =>
      band === 0
        ? `< ${edges[0]}`
        : band === edges.length
          ? `≥ ${edges[band - 1]}`
          : `${edges[band - 1]}–${edges[band]}`,
  );
}

export function breakDown(
  data: Pick<AirData, 'stations' | 'zone'>,
  split: Split,
  comparison: Comparison,
): Record<Facet, ErrorBand[]> {
  const pairs = pairsOf(split, comparison);
  const clock = wallClock(data.zone);
  const routes = [...new Set(split.groups.map(({ route }) => route))].sort(naturalOrder);
  const routeOfGroup = split.groups.map(({ route }) => routes.indexOf(route));
  return {
    route: bandsBy(
      pairs,
      (row) => routeOfGroup[split.group[row]],
      (route) => routes[route],
    ),
    hour: bandsBy(
      pairs,
      (row) => Math.floor(hourOfDay(clock(split.time[row]))),
      (hour) => `${String(hour).padStart(2, '0')}:00`,
    ),
    level: bandsBetween(pairs, pairs.measured, levelEdges(pairs.measured, comparison.measure)),
    distance: bandsBetween(
      pairs,
      kilometresToStation(data.stations, split, comparison.measure),
      KILOMETRE_EDGES,
    ),
  };
}
