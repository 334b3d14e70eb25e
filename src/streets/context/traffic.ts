import { clamp } from '../../core/clamp';
import { ROAD_CLASSES, type RoadClass } from '../../core/streets';
import type { StreetGraph } from '../graph';
import { betweennessOf, carriesThroughTraffic } from './betweenness';

/** Against a primary road of two lanes. */
const TRAFFIC: Record<RoadClass, number> = {
  motorway: 1.5,
  trunk: 1.2,
  primary: 1,
  secondary: 0.7,
  tertiary: 0.35,
  minor: 0.04,
  service: 0.02,
  path: 0,
  steps: 0,
};
const TRAFFIC_BY_CLASS = ROAD_CLASSES.map((roadClass) => TRAFFIC[roadClass]);

/** That road's usual betweenness, in km². */
const PRIMARY_BETWEENNESS = 0.3;

/**
 * The motor traffic of each edge: the geometric mean of what its class and its betweenness imply, times its pairs
 * of lanes. Betweenness may halve or double it and no more, since a map's edge cuts trips short.
 */
export function trafficOf(graph: StreetGraph): Float32Array {
  const { roadClass, lanes } = graph.edges;
  return betweennessOf(graph).map((betweenness, edge) => {
    const usual = TRAFFIC_BY_CLASS[roadClass[edge]];
    const centrality = carriesThroughTraffic(roadClass[edge]) ? betweenness / PRIMARY_BETWEENNESS / usual : 1;
    return usual * clamp(Math.sqrt(centrality), 0.5, 2) * (lanes[edge] / 2 || 1);
  });
}
