import { takeRows } from '../core/rows';

export interface Points {
  lat: Float64Array;
  lon: Float64Array;
}

/** The air between stations is smooth, so it is worked out at a few nodes and interpolated bilinearly. */
export interface Lattice extends Points {
  /** A column of the nodes at each of the points. */
  read: (nodes: Float32Array) => Float32Array;
}

/** The nodes around some points, of a grid that is fixed on the globe. Points far apart change nothing for each other. */
export function latticeUnder(points: Points, [lonStep, latStep]: [lon: number, lat: number]): Lattice {
  const count = points.lat.length;
  const [lat, lon, corners]: number[][] = [[], [], []];
  const [nodes, cells] = [new Map<number, number>(), new Map<number, number>()];
  const keyOf = (column: number, row: number): number => column * 2 ** 26 + row;
  const nodeAt = (column: number, row: number): number => {
    if (!nodes.has(keyOf(column, row))) {
      nodes.set(keyOf(column, row), lat.push(row * latStep) - 1);
      lon.push(column * lonStep);
    }
    return nodes.get(keyOf(column, row))!;
  };
  const [first, across, up] = [new Uint32Array(count), new Float32Array(count), new Float32Array(count)];
  for (let point = 0, last = NaN; point < count; point++) {
    const x = points.lon[point] / lonStep || 0;
    const y = points.lat[point] / latStep || 0;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const key = keyOf(column, row);
    if (key !== last && !cells.has(key)) {
      cells.set(key, corners.length);
      corners.push(
        nodeAt(column, row),
        nodeAt(column + 1, row),
        nodeAt(column, row + 1),
        nodeAt(column + 1, row + 1),
      );
    }
    first[point] = key === last ? first[point - 1] : cells.get(key)!;
    across[point] = x - column;
    up[point] = y - row;
    last = key;
  }
  const read = (column: Float32Array): Float32Array => {
    const at = takeRows(column, corners);
    const values = new Float32Array(count);
    for (let point = 0; point < count; point++) {
      const corner = first[point];
      const lower = at[corner] + across[point] * (at[corner + 1] - at[corner]);
      const upper = at[corner + 2] + across[point] * (at[corner + 3] - at[corner + 2]);
      values[point] = lower + up[point] * (upper - lower);
    }
    return values;
  };
  return { lat: new Float64Array(lat), lon: new Float64Array(lon), read };
}
