import { groups } from 'd3';
import { toLat, toLon, toX, toY } from '../../core/geo';
import { ROAD_CLASSES, type RoadClass } from '../../core/streets';
import { EDGE, type StreetGraph } from '../graph';
import { edgeIndex } from '../nearest';
import { EXTENT, tileBounds, tileColumn, tileRow, type TileAddress } from './address';
import { encodeTile, type TileFeature } from './encode';

const FIRST_ZOOM: Record<RoadClass, number> = {
  motorway: 0,
  trunk: 0,
  primary: 0,
  secondary: 9,
  tertiary: 10,
  minor: 11,
  service: 13,
  path: 13,
  steps: 14,
};

/** The edges as few long lines, since a name is written only along a line with room for it. */
function partsOf({ plane, shapes, edges }: StreetGraph, tile: TileAddress, some: number[]): number[][] {
  const parts: number[][] = [];
  const endingAt = new Map<number, number[]>();
  for (const edge of some) {
    const earlier = endingAt.get(edges.from[edge]);
    endingAt.delete(edges.from[edge]);
    const xy = earlier ?? parts[parts.push([]) - 1];
    for (let point = shapes.start[edge] + (earlier ? 1 : 0); point < shapes.start[edge + 1]; point++) {
      xy.push(
        Math.round((tileColumn(toLon(plane, shapes.x[point]), tile.z) - tile.x) * EXTENT),
        Math.round((tileRow(toLat(plane, shapes.y[point]), tile.z) - tile.y) * EXTENT),
      );
    }
    endingAt.set(edges.to[edge], xy);
  }
  return parts;
}

/** A graph's streets as an OpenMapTiles tile, so that one basemap style serves every source. */
export function drawTile(graph: StreetGraph, tile: TileAddress): Uint8Array {
  const { plane, edges, names } = graph;
  const [west, south, east, north] = tileBounds(tile);
  const shown = edgeIndex(graph)
    .search(toX(plane, west), toY(plane, south), toX(plane, east), toY(plane, north))
    .filter((edge) => tile.z >= FIRST_ZOOM[ROAD_CLASSES[edges.roadClass[edge]]])
    .sort((a, b) => a - b);
  const structureOf = (edge: number): 'bridge' | 'tunnel' | undefined =>
    edges.flags[edge] & EDGE.bridge ? 'bridge' : edges.flags[edge] & EDGE.tunnel ? 'tunnel' : undefined;
  const [roads, labels]: TileFeature[][] = [[], []];
  for (const [, alike] of groups(
    shown,
    (edge) => `${edges.roadClass[edge]} ${edges.name[edge]} ${structureOf(edge)}`,
  )) {
    const roadClass = ROAD_CLASSES[edges.roadClass[alike[0]]];
    const kind = roadClass === 'steps' ? { class: 'path', subclass: 'steps' } : { class: roadClass };
    const parts = partsOf(graph, tile, alike);
    roads.push({ properties: { ...kind, brunnel: structureOf(alike[0]) }, parts });
    const { en, ja } = names[edges.name[alike[0]]];
    if (ja) labels.push({ properties: { ...kind, name: ja, 'name:en': en, 'name:latin': en }, parts });
  }
  return encodeTile({ transportation: roads, transportation_name: labels });
}
