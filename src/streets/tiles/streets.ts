import type { LonLat } from '../../core/geo';
import type { StreetLine } from '../../core/streets';
import { rebuildJunctions, type GridLine } from '../junctions';
import { directionOf, fromOpenMapTiles, levelOf, wayOf, type Way } from '../tags';
import { EXTENT, tileLonLat, type TileAddress } from './address';
import { clipToTile, onBorder } from './clip';
import { featuresOf, POINT, partsOf } from './layers';
import { stepNamer, type StepNamer } from './names';

/** Where a line leaves its tile, in units counted from the corner of the world. */
export interface BorderEnd {
  tile: TileAddress;
  line: StreetLine;
  level: number;
  isStart: boolean;
  x: number;
  y: number;
  /** The line's direction there, with length 1. */
  heading: [x: number, y: number];
}

export interface TileStreets {
  lines: StreetLine[];
  ends: BorderEnd[];
}

interface DrawnWay extends GridLine {
  way: Way;
}

function backwards(xy: number[]): number[] {
  return xy.map((_, i) => xy[xy.length - 2 - i + 2 * (i & 1)]);
}

/** The ways of a tile, cut where their name changes. A square is walked along its outline. */
function drawnWays(bytes: Uint8Array, nameOf: StepNamer): DrawnWay[] {
  const drawn: DrawnWay[] = [];
  for (const feature of featuresOf(bytes, 'transportation')) {
    const tags = fromOpenMapTiles(feature.properties);
    const way = wayOf(tags);
    if (!way || feature.type === POINT) continue;
    const level = levelOf(tags);
    for (const part of partsOf(feature)) {
      const xy = directionOf(tags) < 0 ? backwards(part) : part;
      let run: DrawnWay | undefined;
      for (let end = 2; end < xy.length; end += 2) {
        const name = nameOf(way, xy, end);
        if (!run || run.way.name?.ja !== name?.ja) {
          drawn.push((run = { xy: [xy[end - 2], xy[end - 1]], level, way: name ? { ...way, name } : way }));
        }
        run.xy.push(xy[end], xy[end + 1]);
      }
    }
  }
  return drawn;
}

function lineOf(tile: TileAddress, way: Way, xy: number[]): StreetLine {
  const points: LonLat[] = [];
  for (let i = 0; i < xy.length; i += 2) points.push(tileLonLat(tile, xy[i], xy[i + 1]));
  const { roadClass, name, foot, bicycle, oneWay, structure } = way;
  return { points, roadClass, name, foot, bicycle, oneWay, structure };
}

/** The streets on one OpenMapTiles tile's own ground, with their junctions. */
export function tileStreets(tile: TileAddress, bytes: Uint8Array): TileStreets {
  const drawn = drawnWays(bytes, stepNamer(bytes));
  const streets: TileStreets = { lines: [], ends: [] };
  // Junctions come before clipping, because one near the border needs the lines in the margin.
  rebuildJunctions(drawn).forEach((whole, i) => {
    for (const xy of clipToTile(whole)) {
      const line = lineOf(tile, drawn[i].way, xy);
      streets.lines.push(line);
      for (let end = 0; end < xy.length; end += Math.max(2, xy.length - 2)) {
        if (!onBorder(xy[end], xy[end + 1])) continue;
        const inner = end ? end - 2 : 2;
        const angle = Math.atan2(xy[end + 1] - xy[inner + 1], xy[end] - xy[inner]);
        streets.ends.push({
          tile,
          line,
          level: drawn[i].level,
          isStart: end === 0,
          x: tile.x * EXTENT + xy[end],
          y: tile.y * EXTENT + xy[end + 1],
          heading: [Math.cos(angle), Math.sin(angle)],
        });
      }
    }
  });
  return streets;
}
