import { toX, toY, type LonLat, type Position } from '../core/geo';
import { Area } from './area';
import { shapeLength, stepLength, type StreetGraph } from './graph';
import { edgeIndex } from './nearest';

/** The part of an edge between two shares of its length. */
export interface EdgeSpan {
  edge: number;
  from: number;
  to: number;
}

function spansInside({ shapes }: StreetGraph, area: Area, edge: number): EdgeSpan[] {
  const { x, y, start } = shapes;
  const length = shapeLength(shapes, edge);
  const spans: EdgeSpan[] = [];
  let walked = 0;
  for (let point = start[edge] + 1; point < start[edge + 1]; point++) {
    const step = stepLength(shapes, point);
    for (const [from, to] of area.partsInside([x[point - 1], y[point - 1]], [x[point], y[point]])) {
      spans.push({
        edge,
        from: (walked + from * step) / length || 0,
        to: (walked + to * step) / length || 1,
      });
    }
    walked += step;
  }
  return spans;
}

/** Line-in-polygon overlay: where the streets run inside a polygon with holes. */
export function overlay(
  graph: StreetGraph,
  rings: readonly LonLat[][],
): { spans: EdgeSpan[]; contains: (position: Position) => boolean } {
  const { plane } = graph;
  const area = new Area(plane, rings);
  const { minX, minY, maxX, maxY } = area.index;
  return {
    spans: edgeIndex(graph)
      .search(minX, minY, maxX, maxY)
      .flatMap((edge) => spansInside(graph, area, edge)),
    contains: ({ lat, lon }) => area.contains(toX(plane, lon), toY(plane, lat)),
  };
}
