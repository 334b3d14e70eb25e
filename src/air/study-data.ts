import { streetContextAt, type StreetGraph } from '../streets';
import type { AirData } from './data';

/** `AirData` in a form that can cross to a worker. */
export interface AirInputs extends Omit<AirData, 'streetContext'> {
  graph?: StreetGraph;
}

export function airDataOf({ stations, traces, surveys, zone, graph }: AirInputs): AirData & AirInputs {
  return {
    stations,
    traces,
    surveys,
    zone,
    graph,
    streetContext: graph && ((lat, lon) => streetContextAt(graph, lat, lon)),
  };
}
