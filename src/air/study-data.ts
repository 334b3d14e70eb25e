import { range } from 'd3';
import { memoise } from '../core/memo';
import { rowsWhere, takeRows } from '../core/rows';
import { STREET_COLUMNS, unknownStreets, type StreetContext, type StreetPoints } from '../core/streets';
import { streetContextAt } from '../streets';
import type { AirData } from './data';
import type { Points } from './lattice';

/** `AirData` in a form that can cross to a worker. */
export interface AirInputs extends Omit<AirData, 'streetContext'> {
  /** Points that were described beforehand, since they may lie anywhere and `graph` covers one area. */
  places?: StreetPoints;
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
