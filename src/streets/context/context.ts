import { toLat, toLon, toX, toY } from '../../core/geo';
import { memoise } from '../../core/memo';
import {
  ROAD_CLASSES,
  TRAFFIC_RANGES,
  unknownStreets,
  type StreetContext,
  type StreetPoints,
} from '../../core/streets';
import { EDGE, pointAlong, type StreetGraph } from '../graph';
import { edgeIndex, metresToStreet, Nearest } from '../nearest';
import { canyonOf, coverSum, impliedCoverSum } from './built-form';
import { CONTEXT_LIMIT_METRES, findersOf } from './main-roads';
import { isSideStreet, trafficSums } from './sources';
import { trafficOf } from './traffic';

/** Further than this from every street, nothing is known. */
const KNOWN_METRES = 300;

/** Whoever follows a main road's centre line is really on its pavement, so a path this near has the same air. */
const PAVEMENT_METRES = 14;

/** With less traffic at the kerb, walls have nothing to trap, and are not looked for. */
const TRAPPED_TRAFFIC = 0.1;

const SERVICE = ROAD_CLASSES.indexOf('service');

/** FNV-1a, cut to what a single float holds. It is the same in every graph, which an index of names is not. */
function numberOfName(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return name ? hash >>> 8 : NaN;
}

const describerOf = memoise((graph: StreetGraph) => {
  const { edges, shapes } = graph;
  const traffic = trafficOf(graph);
  const sums = trafficSums(graph, traffic);
  const near = sums.nearTraffic;
  const [cover, impliedCover] = [coverSum(graph), impliedCoverSum(graph)];
  const { mainEdges, mainRoad, junction } = findersOf(graph);
  const names = graph.names.map(({ ja }) => numberOfName(ja));

  return (context: StreetContext, row: number, edge: number, [x, y]: [number, number]): void => {
    const roadClass = edges.roadClass[edge];
    const mainMetres = mainRoad?.find(x, y).metres ?? CONTEXT_LIMIT_METRES;
    const main = mainRoad && mainRoad.item >= 0 ? mainEdges[mainRoad.item] : -1;
    context.roadClass[row] = roadClass;
    context.street[row] = names[edges.name[edge]];
    context.mainRoadMetres[row] = mainMetres;
    context.mainRoadClass[row] = main < 0 ? NaN : edges.roadClass[main];
    context.junctionMetres[row] = junction?.find(x, y).metres ?? CONTEXT_LIMIT_METRES;
    context.tunnel[row] = edges.flags[edge] & EDGE.tunnel && roadClass <= SERVICE ? 1 : 0;
    context.ownTraffic[row] = traffic[edge];

    let kerb = sums.kerbTraffic.linesAt(x, y);
    if (mainMetres > 1 && mainMetres < 2 * PAVEMENT_METRES) {
      const beyond = Math.max(0, mainMetres - PAVEMENT_METRES) / TRAFFIC_RANGES.kerbTraffic;
      const atRoad = sums.kerbTraffic.linesAt(...pointAlong(shapes, main, 0.5));
      kerb = Math.max(kerb, atRoad * Math.exp((-beyond * beyond) / 2));
    }
    context.kerbTraffic[row] = kerb + (isSideStreet(roadClass) ? traffic[edge] : 0);
    context.nearTraffic[row] = near.linesAt(x, y);
    const step = TRAFFIC_RANGES.nearTraffic / 2;
    context.trafficEast[row] = near.linesAt(x + step, y) - near.linesAt(x - step, y);
    context.trafficNorth[row] = near.linesAt(x, y + step) - near.linesAt(x, y - step);
    context.blockTraffic[row] = sums.blockTraffic.linesAt(x, y);
    context.districtTraffic[row] = sums.districtTraffic.linesAt(x, y);

    const [mapped, implied] = [cover.densityAt(x, y), impliedCover.densityAt(x, y)];
    context.cover[row] = mapped;
    context.impliedCover[row] = implied;
    // Where few buildings are mapped, a gap in them proves nothing.
    if (kerb > TRAPPED_TRAFFIC && mapped > implied / 2) context.canyon[row] = canyonOf(graph, edge);
  };
});

export function streetContextAt(
  graph: StreetGraph,
  lat: ArrayLike<number>,
  lon: ArrayLike<number>,
): StreetContext {
  const street = new Nearest(edgeIndex(graph), {
    limit: KNOWN_METRES,
    cellMetres: 20,
    metresTo: (edge, x, y) => metresToStreet(graph, edge, x, y),
  });
  const context = unknownStreets(lat.length);
  for (let row = 0; row < lat.length; row++) {
    const point: [number, number] = [toX(graph.plane, lon[row]), toY(graph.plane, lat[row])];
    const { item } = street.find(point[0], point[1]);
    if (item >= 0) describerOf(graph)(context, row, item, point);
  }
  return context;
}

/** The midpoint of each edge, and the context there. */
export const edgeContext = memoise((graph: StreetGraph): StreetPoints => {
  const { plane, shapes, edges } = graph;
  const [lat, lon] = [0, 1].map(() => new Float64Array(edges.from.length));
  const [streets, describe] = [unknownStreets(lat.length), describerOf(graph)];
  for (let edge = 0; edge < lat.length; edge++) {
    const middle = pointAlong(shapes, edge, 0.5);
    lon[edge] = toLon(plane, middle[0]);
    lat[edge] = toLat(plane, middle[1]);
    describe(streets, edge, edge, middle);
  }
  return { lat, lon, streets };
});
