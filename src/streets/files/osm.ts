import { bisectLeft } from 'd3';
import { boundsOfLine, centreOf, type LonLat } from '../../core/geo';
import type { Place, StreetLine, StudyStreets } from '../../core/streets';
import { addFootprint, inPixels, type Buildings } from '../buildings';
import { directionOf, isBuilding, placeOf, wayOf, type Tags } from '../tags';
import { visitOsm, type OsmNodes } from './osm-blocks';

export type FileStreets = Pick<StudyStreets, 'lines' | 'places'> & { buildings: Buildings };

export function osmPlaceKind(tags: Tags): Place['kind'] | undefined {
  if (!tags.name) return undefined;
  if (tags.railway === 'station' || tags.railway === 'halt') return 'station';
  if (tags.place) return 'district';
  if (tags.leisure === 'park' || tags.leisure === 'garden') return 'park';
  if (tags.highway === 'traffic_signals' || tags.junction === 'yes') return 'junction';
  return tags.amenity || tags.tourism || tags.historic || tags.leisure || tags.shop ? 'landmark' : undefined;
}

/** Looks up the nodes that ways use, whatever order the file has them in. */
function positionsOf(blocks: OsmNodes[], used: number[]): (id: number) => LonLat | undefined {
  const ids = new Float64Array(used).sort();
  const positions = new Float64Array(2 * ids.length).fill(NaN);
  for (const { id, lat, lon } of blocks) {
    for (let node = 0; node < id.length; node++) {
      const slot = bisectLeft(ids, id[node]);
      if (ids[slot] !== id[node]) continue;
      positions[2 * slot] = lon[node];
      positions[2 * slot + 1] = lat[node];
    }
  }
  return (id) => {
    const slot = 2 * bisectLeft(ids, id);
    return Number.isNaN(positions[slot]) ? undefined : [positions[slot], positions[slot + 1]];
  };
}

/** An extract leaves out the nodes beyond its edge. A way stops there, and does not jump the gap. */
function knownRuns(points: (LonLat | undefined)[]): LonLat[][] {
  const runs: LonLat[][] = [[]];
  for (const point of points) {
    if (point) runs[runs.length - 1].push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

export function readOsm(file: Uint8Array): FileStreets {
  const blocks: OsmNodes[] = [];
  const ways: { tags: Tags; ids: number[] }[] = [];
  const places: Place[] = [];
  // A city has millions of buildings' corners, so they share one list.
  const [corners, footprintEnds]: number[][] = [[], []];
  visitOsm(file, {
    nodes: (nodes) => blocks.push(nodes),
    taggedNode: (tags, lon, lat) => {
      const kind = osmPlaceKind(tags);
      if (kind) places.push(...placeOf(tags, kind, [lon, lat]));
    },
    way: (tags, nodeIds) => {
      const wanted = tags.highway || osmPlaceKind(tags);
      const ids = wanted || isBuilding(tags) ? nodeIds() : [];
      if (wanted) ways.push({ tags, ids });
      if (isBuilding(tags)) footprintEnds.push(corners.push(...ids));
    },
  });
  const positionOf = positionsOf(blocks, ways.flatMap(({ ids }) => ids).concat(corners));
  const lines: StreetLine[] = [];
  for (const { tags, ids } of ways) {
    const runs = knownRuns((directionOf(tags) < 0 ? ids.reverse() : ids).map(positionOf));
    const way = wayOf(tags);
    if (way) for (const points of runs) lines.push({ points, ...way });
    const kind = osmPlaceKind(tags);
    const bounds = kind && boundsOfLine(runs.flat());
    if (bounds) places.push(...placeOf(tags, kind, [centreOf(bounds).lon, centreOf(bounds).lat]));
  }
  const buildings: Buildings = new Map();
  footprintEnds.forEach((end, at) => {
    const ring = corners.slice(footprintEnds[at - 1] ?? 0, end).map(positionOf);
    if (ring.every((corner) => !!corner)) addFootprint(buildings, [inPixels(ring)]);
  });
  return { lines, places, buildings };
}
