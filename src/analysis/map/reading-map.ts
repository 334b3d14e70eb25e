import { centreOf, within } from '../../core/geo';
import type { Selection } from '../filter';
import { hexGrid, type Hexagon, type HexGrid } from '../hexagons';
import type { Sight } from './sight';
import { wallsOf, type Walls } from './walls';

/** `dots` are single readings where the map can tell them apart, and small cells elsewhere. */
export type ReadingLook = 'dots' | 'every' | 'hexagons' | 'walls';

export interface SingleReadings {
  /** Longitude, latitude and a height of 0 for each in turn. */
  position: Float64Array;
  value: Float32Array;
  row: Uint32Array;
}

export interface PooledReadings {
  grid: HexGrid;
  cells: Hexagon[];
}

export type ReadingMap =
  | ({ kind: 'readings' } & SingleReadings)
  | ({ kind: 'cells' | 'hexagons' } & PooledReadings)
  | ({ kind: 'walls' } & Walls);

const RADIUS_PIXELS = { cells: 3, hexagons: 13 };

/** So few are drawn one by one at any zoom. */
const FEW_READINGS = 5000;
/** From this close a walker's readings are a pixel or two apart, so all are drawn, however many. */
const CLOSE_METRES_PER_PIXEL = 1;

function singleReadings({ frame: { lat, lon }, values }: Selection, rows: Uint32Array): SingleReadings {
  const position = new Float64Array(3 * rows.length);
  const value = new Float32Array(rows.length);
  for (let index = 0; index < rows.length; index++) {
    position[3 * index] = lon[rows[index]];
    position[3 * index + 1] = lat[rows[index]];
    value[index] = values[rows[index]];
  }
  return { position, value, row: rows };
}

function rowsInSight({ frame: { lat, lon }, rows }: Selection, { bounds }: Sight): Uint32Array {
  const seen = new Uint32Array(rows.length);
  let count = 0;
  for (const row of rows) if (within(bounds, lat[row], lon[row])) seen[count++] = row;
  return seen.slice(0, count);
}

/** The selected readings in sight, at the level of detail that suits the zoom. */
export function readingMap(
  selection: Selection,
  { sight, look }: { sight: Sight; look: ReadingLook },
  pool: (grid: HexGrid) => PooledReadings,
): ReadingMap {
  // A station's readings all lie on one spot.
  const moving = selection.frame.source === 'traces';
  if (moving && look === 'walls') return { kind: 'walls', ...wallsOf(selection, sight) };
  if (moving && look !== 'hexagons') {
    const rows = rowsInSight(selection, sight);
    if (look === 'every' || rows.length <= FEW_READINGS || sight.metresPerPixel <= CLOSE_METRES_PER_PIXEL)
      return { kind: 'readings', ...singleReadings(selection, rows) };
  }
  const kind = look === 'hexagons' ? look : 'cells';
  // A power of two, so that small zooms keep the same cells.
  const radius = 2 ** Math.max(1, Math.round(Math.log2(RADIUS_PIXELS[kind] * sight.metresPerPixel)));
  return { kind, ...pool(hexGrid(centreOf(sight.bounds), radius)) };
}
