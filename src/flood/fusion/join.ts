import { polygonContains } from 'd3';
import Flatbush from 'flatbush';
import {
  boundsOfLine,
  nearestShare,
  planeAt,
  toX,
  toY,
  widen,
  type LonLat,
  type Position,
} from '../../core/geo';
import { CONFIRMING_METRES, SAME_FLOOD, type JoinedSighting, type SeenArea, type Sighting } from './evidence';

function metresToEdge(rings: LonLat[][], position: Position): number {
  const plane = planeAt(position);
  let least = Infinity;
  for (const ring of rings) {
    for (let i = 1; i < ring.length; i++) {
      const [x, y] = [toX(plane, ring[i][0]), toY(plane, ring[i][1])];
      const [runX, runY] = [toX(plane, ring[i - 1][0]) - x, toY(plane, ring[i - 1][1]) - y];
      const along = nearestShare(runX, runY, -x, -y);
      least = Math.min(least, (x + along * runX) ** 2 + (y + along * runY) ** 2);
    }
  }
  return Math.sqrt(least);
}

function holds([outer, ...holes]: LonLat[][], { lat, lon }: Position): boolean {
  return polygonContains(outer, [lon, lat]) && !holes.some((hole) => polygonContains(hole, [lon, lat]));
}

/** An undated scene may be of any flood. An undated post confirms nothing, since old photos circulate. */
function areOfOneFlood(area: SeenArea, { time }: Sighting): boolean {
  return time !== undefined && Math.abs(time - (area.time ?? time)) <= SAME_FLOOD;
}

/** Ties each sighting to the areas that the satellite saw at its place and time. */
export function joinEvidence(areas: readonly SeenArea[], sightings: readonly Sighting[]): JoinedSighting[] {
  if (!areas.length) return sightings.map((sighting) => ({ ...sighting, near: [], inside: [] }));
  const index = new Flatbush(areas.length);
  for (const { rings } of areas) index.add(...boundsOfLine(rings[0])!);
  index.finish();
  return sightings.map((sighting) => {
    const { lat, lon } = sighting;
    const candidates = index
      .search(...widen([lon, lat, lon, lat], CONFIRMING_METRES))
      .filter((area) => areOfOneFlood(areas[area], sighting));
    const inside = candidates.filter((area) => holds(areas[area].rings, sighting));
    const isNear = (area: number): boolean =>
      inside.includes(area) || metresToEdge(areas[area].rings, sighting) <= CONFIRMING_METRES;
    return { ...sighting, near: candidates.filter(isNear), inside };
  });
}
