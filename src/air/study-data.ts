import { range } from 'd3';
import { centreOf, boundsOfPositions, planeAt, toX, toY, type Position } from '../core/geo';
import { memoise } from '../core/memo';
import { indexPositions } from '../core/point-index';
import { rowsWhere, takeRows } from '../core/rows';
import { STREET_COLUMNS, unknownStreets, type StreetContext, type StreetPoints } from '../core/streets';
import { streetContextAt } from '../streets';
import type { AirData } from './data';
import type { Points } from './lattice';
import { samplesOf } from './street/correction/sources';

/** `AirData` in a form that can cross to a worker. */
export interface AirInputs extends Omit<AirData, 'streetContext'> {
  /** Points that were described beforehand, since they may lie anywhere and `graph` covers one area. */
  places?: StreetPoints;
}

/** So many stations around a point make up nearly all of its estimate. */
const NEAR_STATIONS = 8;

/** Where a model needs to know the streets, apart from the walks: at the surveys, and the stations near some points. */
export function placesToDescribe(
  { stations, surveys = [] }: Pick<AirData, 'stations' | 'surveys'>,
  near: readonly Position[],
): Points {
  const sites = stations.sites.filter(({ lat, lon }) => Number.isFinite(lat + lon));
  const [bounds, chosen] = [boundsOfPositions(sites), new Set<number>()];
  const places: Position[] = surveys.flatMap(samplesOf);
  if (bounds) {
    const plane = planeAt(centreOf(bounds));
    const index = indexPositions(plane, sites);
    const squares = new Map(
      [...near, ...places].map((at) => [`${at.lat.toFixed(2)} ${at.lon.toFixed(2)}`, at]),
    );
    for (const { lat, lon } of squares.values())
      for (const site of index.neighbors(toX(plane, lon), toY(plane, lat), NEAR_STATIONS)) chosen.add(site);
  }
  for (const site of chosen) places.push(sites[site]);
  return {
    lat: Float64Array.from(places, ({ lat }) => lat),
    lon: Float64Array.from(places, ({ lon }) => lon),
  };
}

/** The same for positions within about a metre. */
const keyOf = ({ lat, lon }: Points, row: number): number =>
  Math.round(lat[row] * 1e5) * 4e7 + Math.round(lon[row] * 1e5);

const rowsOfPlaces = memoise(
  (places: StreetPoints) => new Map(range(places.lat.length).map((row) => [keyOf(places, row), row])),
);

function contextFrom({ graph, places }: AirInputs, points: Points): StreetContext {
  const { lat, lon } = points;
  if (!places) return streetContextAt(graph!, lat, lon);
  const found = Int32Array.from(lat, (_, row) => rowsOfPlaces(places).get(keyOf(points, row)) ?? -1);
  const rest = rowsWhere(lat.length, (row) => found[row] < 0);
  const mapped = graph && streetContextAt(graph, takeRows(lat, rest), takeRows(lon, rest));
  const context = unknownStreets(lat.length);
  for (const name of STREET_COLUMNS) {
    context[name] = takeRows(places.streets[name], found);
    mapped?.[name].forEach((value, at) => (context[name][rest[at]] = value));
  }
  return context;
}

export function airDataOf(inputs: AirInputs): AirData {
  const { stations, traces, surveys, zone, graph, places } = inputs;
  const streetContext: AirData['streetContext'] = (lat, lon) => contextFrom(inputs, { lat, lon });
  return {
    stations,
    traces,
    surveys,
    zone,
    graph,
    streetContext: graph || places ? streetContext : undefined,
  };
}
