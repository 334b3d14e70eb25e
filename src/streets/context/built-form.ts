import { bitCount } from '../../core/bit-count';
import { METRES_PER_DEGREE, RADIANS, toLat, toLon, toX, toY } from '../../core/geo';
import { ROAD_CLASSES, TRAFFIC_RANGES } from '../../core/streets';
import { isBuilt, pixelColumn, pixelRow, SIDE, tileOfKey } from '../buildings';
import { pointAlong, type StreetGraph } from '../graph';
import { EXTENT, STREET_ZOOM, tileLonLat } from '../tiles/address';
import { KernelSum } from './kernel-sum';

/** Buildings are counted in squares of this many pixels, which is one word of each row. */
const SQUARE = 32;

const pixelMetres = (lat: number): number =>
  (360 * METRES_PER_DEGREE * Math.cos(lat * RADIANS)) / (SIDE * 2 ** STREET_ZOOM);

/** Its density is the share of a district's ground that is under the map's buildings. */
export function coverSum({ plane, buildings }: StreetGraph): KernelSum {
  const sum = new KernelSum(TRAFFIC_RANGES.districtTraffic);
  const across = SIDE / SQUARE;
  for (const [key, words] of buildings) {
    const [x, y] = tileOfKey(key);
    const counts = new Uint16Array(across * across);
    for (let at = 0; at < words.length; at++)
      counts[Math.floor(at / SIDE) * across + (at % across)] += bitCount(words[at]);
    counts.forEach((count, square) => {
      const [east, south] = [square % across, Math.floor(square / across)].map((at) => (at + 0.5) / across);
      const [lon, lat] = tileLonLat({ z: STREET_ZOOM, x, y }, east * EXTENT, south * EXTENT);
      if (count) sum.add(toX(plane, lon), toY(plane, lat), count * pixelMetres(lat) ** 2);
    });
  }
  return sum;
}

/** Square metres of building for each metre of street: a low figure, so that mapped buildings overrule it. */
const FRONTAGE = 10;
const MINOR = ROAD_CLASSES.indexOf('minor');

/** The same as the streets imply it, for maps that show few buildings or none. */
export function impliedCoverSum({ edges, nodes }: StreetGraph): KernelSum {
  const sum = new KernelSum(TRAFFIC_RANGES.districtTraffic);
  edges.from.forEach((node, edge) => {
    if (edges.roadClass[edge] <= MINOR) sum.add(nodes.x[node], nodes.y[node], FRONTAGE * edges.metres[edge]);
  });
  return sum;
}

/** Walls further from the centre line than this trap nothing. */
const WALL_METRES = 40;
/** The width at which a street between walls of usual height is half a canyon. */
const HALF_CANYON_METRES = 30;
const PROBES = [0.2, 0.5, 0.8];

/** From 0, where a side is open, towards 1 between close walls. Maps seldom give heights, so only width counts. */
export function canyonOf({ plane, shapes, nodes, edges, buildings }: StreetGraph, edge: number): number {
  const [from, to] = [edges.from[edge], edges.to[edge]];
  const heading = Math.atan2(nodes.y[to] - nodes.y[from], nodes.x[to] - nodes.x[from]);
  // Rows of pixels count southwards.
  const [east, south] = [Math.sin(heading), Math.cos(heading)];
  let sum = 0;
  for (const share of PROBES) {
    const [x, y] = pointAlong(shapes, edge, share);
    const lat = toLat(plane, y);
    const [column, row, metres] = [pixelColumn(toLon(plane, x)), pixelRow(lat), pixelMetres(lat)];
    let width = 0;
    for (let side = -1; side <= 1 && width < Infinity; side += 2) {
      let step = 1;
      while (
        step * metres <= WALL_METRES &&
        !isBuilt(buildings, column + side * step * east, row + side * step * south)
      )
        step++;
      width += step * metres <= WALL_METRES ? (step - 0.5) * metres : Infinity;
    }
    sum += 1 / (1 + width / HALF_CANYON_METRES);
  }
  return sum / PROBES.length;
}
