import { metresBetween } from '../../core/geo';
import type { StreetLine } from '../../core/streets';
import { LONGEST_EDGE_METRES } from '../graph';

/** Straight pieces of street. Segment `s` runs from vertex `ends[2 * s]` to `ends[2 * s + 1]`. */
export interface Segments {
  lat: number[];
  lon: number[];
  ends: number[];
  metres: number[];
  /** The index of the line that each came from. */
  line: number[];
}

/** OpenStreetMap's own precision, about a centimetre. */
const STEPS_PER_DEGREE = 1e7;

/** Numbers each distinct position. A `Map` would need a string for every point, and be five times slower. */
function vertexTable(capacity: number, { lat, lon }: Segments): (lon: number, lat: number) => number {
  const bits = Math.ceil(Math.log2(2 * capacity + 2));
  const mask = 2 ** bits - 1;
  // Each slot holds its two coordinates and its vertex plus one.
  const slots = new Int32Array(3 * (mask + 1));
  return (pointLon, pointLat) => {
    const east = Math.round(pointLon * STEPS_PER_DEGREE) | 0;
    const north = Math.round(pointLat * STEPS_PER_DEGREE) | 0;
    let slot = Math.imul(Math.imul(east, 0x9e3779b1) ^ north, 0x85ebca6b) >>> (32 - bits);
    for (; slots[3 * slot + 2]; slot = (slot + 1) & mask) {
      if (slots[3 * slot] === east && slots[3 * slot + 1] === north) return slots[3 * slot + 2] - 1;
    }
    lon.push(pointLon);
    slots[3 * slot] = east;
    slots[3 * slot + 1] = north;
    slots[3 * slot + 2] = lat.push(pointLat);
    return lat.length - 1;
  };
}

export function segmentsOf(lines: readonly StreetLine[]): Segments {
  const segments: Segments = { lat: [], lon: [], ends: [], metres: [], line: [] };
  const vertexAt = vertexTable(
    lines.reduce((count, { points }) => count + points.length, 0),
    segments,
  );
  lines.forEach(({ points }, line) => {
    let previous = -1;
    for (const point of points) {
      const vertex = vertexAt(point[0], point[1]);
      if (previous >= 0 && previous !== vertex) addSegment(segments, previous, vertex, line);
      previous = vertex;
    }
  });
  return segments;
}

/** Adds it in equal pieces, none longer than an edge may be. */
function addSegment(segments: Segments, from: number, to: number, line: number): void {
  const { lat, lon } = segments;
  const metres = metresBetween(lat[from], lon[from], lat[to], lon[to]);
  const pieces = Math.ceil(metres / LONGEST_EDGE_METRES);
  for (let piece = 1, start = from; piece <= pieces; piece++) {
    const end = piece === pieces ? to : lat.length;
    if (piece < pieces) {
      lat.push(lat[from] + ((lat[to] - lat[from]) * piece) / pieces);
      lon.push(lon[from] + ((lon[to] - lon[from]) * piece) / pieces);
    }
    segments.ends.push(start, end);
    segments.metres.push(metres / pieces);
    segments.line.push(line);
    start = end;
  }
}
