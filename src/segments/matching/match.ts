import { least } from 'd3';
import { planeAt, toX, toY, type Plane, type Position } from '../../core/geo';
import { memoise, memoiseLast } from '../../core/memo';
import type { Words } from '../../core/messages';
import { noProgress, type Progress } from '../../core/progress';
import type { TraceTable } from '../../core/readings';
import type { RowSpan } from '../../core/rows';
import { SECOND } from '../../core/time';
import { edgeIndex, metresToStreet, shareAt, type StreetGraph } from '../../streets';
import type { Matching, Segment } from '../segment';
import { CellGrid } from './cells';
import { StreetCutter } from './cut';
import { OFF_STREET, StreetMatcher } from './viterbi';

/** Closer fixes share their error, and a stop would otherwise count as hundreds of witnesses. */
const KEY_FIX_METRES = 20;
/** A trace that covers a tenth of its way faster than this, in m/s, was in a vehicle. */
const DRIVING_SPEED = 12;
const NEAR_METRES = 200;

interface KeyFixes {
  rows: number[];
  x: number[];
  y: number[];
  driven: boolean;
}

function keyFixes({ lat, lon, time }: TraceTable, { start, end }: RowSpan, plane: Plane): KeyFixes {
  const [rows, x, y]: number[][] = [[], [], []];
  let fast = 0;
  for (let row = start; row < end; row++) {
    const [east, north, last] = [toX(plane, lon[row]), toY(plane, lat[row]), rows.length - 1];
    if (Number.isNaN(east + north)) continue;
    if (last >= 0) {
      const metres = Math.sqrt((east - x[last]) ** 2 + (north - y[last]) ** 2);
      if (metres < KEY_FIX_METRES) continue;
      if (metres > (DRIVING_SPEED * (time[row] - time[rows[last]])) / SECOND) fast++;
    }
    rows.push(row);
    x.push(east);
    y.push(north);
  }
  return { rows, x, y, driven: fast > rows.length / 10 };
}

function nearestOtherName(
  graph: StreetGraph,
  { lat, lon, name }: Position & { name?: Words },
): Words | undefined {
  const { plane, edges, names } = graph;
  const [x, y] = [toX(plane, lon), toY(plane, lat)];
  const isOther = (edge: number): boolean => edges.name[edge] > 0 && names[edges.name[edge]] !== name;
  const boxes = edgeIndex(graph).neighbors(x, y, 4, NEAR_METRES, isOther);
  const nearest = least(boxes, (edge) => metresToStreet(graph, edge, x, y));
  return nearest === undefined ? undefined : names[edges.name[nearest]];
}

function matchToCells({ lat, lon }: TraceTable): Matching {
  const first = lat.findIndex(Number.isFinite);
  // A whole degree, so that the cells stay put as traces are added.
  const plane = planeAt({ lat: Math.round(lat[first]), lon: Math.round(lon[first]) });
  const grid = new CellGrid(plane);
  const segments: Segment[] = [];
  const segmentOfRow = new Int32Array(lat.length).fill(-1);
  for (let row = 0; row < lat.length; row++) {
    if (Number.isNaN(lat[row] + lon[row])) continue;
    const cell = (segmentOfRow[row] = grid.add(toX(plane, lon[row]), toY(plane, lat[row])));
    segments[cell] ??= grid.square(cell);
  }
  return { segments, segmentOfRow };
}

function matchToStreets(traces: TraceTable, graph: StreetGraph, progress: Progress): Matching {
  const { plane, shapes } = graph;
  const [matcher, cutter, grid] = [new StreetMatcher(graph), new StreetCutter(graph), new CellGrid(plane)];
  // Segments are numbered as they are met. A street's segment `n` has the code `n`, and cell `n` has `~n`.
  const numbers = new Map<number, number>();
  const segmentOfRow = new Int32Array(traces.time.length).fill(-1);
  for (const trace of traces.traces) {
    const keys = keyFixes(traces, trace, plane);
    const edges = matcher.match(keys.x, keys.y, keys.driven);
    for (let key = 0; key < edges.length; key++) {
      const [own, next] = [edges[key], edges[key + 1] ?? OFF_STREET];
      for (let row = keys.rows[key], end = keys.rows[key + 1] ?? trace.end; row < end; row++) {
        const [x, y] = [toX(plane, traces.lon[row]), toY(plane, traces.lat[row])];
        if (Number.isNaN(x + y)) continue;
        const turns = row > keys.rows[key] && own !== next && own !== OFF_STREET && next !== OFF_STREET;
        const edge =
          turns && metresToStreet(graph, next, x, y) < metresToStreet(graph, own, x, y) ? next : own;
        const code =
          edge === OFF_STREET ? ~grid.add(x, y) : cutter.segmentAt(edge, shareAt(shapes, edge, x, y));
        if (!numbers.has(code)) numbers.set(code, numbers.size);
        segmentOfRow[row] = numbers.get(code)!;
      }
    }
    progress(trace.end / traces.time.length);
  }
  const codes = [...numbers.keys()];
  // The streets may be those of another town.
  if (codes.every((code) => code < 0)) return matchToCells(traces);
  const segments = codes.map((code) => (code < 0 ? grid.way(~code) : cutter.segment(code)));
  for (const segment of segments) segment.near = nearestOtherName(graph, segment);
  return { segments, segmentOfRow };
}

const latestMatching = memoise((_traces: TraceTable) =>
  memoiseLast((_graph?: StreetGraph): { matching?: Matching } => ({})),
);

/** Puts each fix on a segment of street, or without streets in a cell. */
export function matchTraces(
  traces: TraceTable,
  graph?: StreetGraph,
  progress: Progress = noProgress,
): Matching {
  const held = latestMatching(traces)(graph);
  return (held.matching ??= graph ? matchToStreets(traces, graph, progress) : matchToCells(traces));
}
