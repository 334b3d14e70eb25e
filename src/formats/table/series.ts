import { metresBetween } from '../../core/geo';
import { STATION_DRIFT, type WordColumn } from '../../core/readings';
import type { Key } from './vocabulary';

/** The columns of a table that say whose each row is. */
export type KeyWords = Partial<Record<Key, WordColumn>>;

export interface Placed {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
}

/** Numbers each distinct combination of the columns, in the order met, and gives the first row of each. */
export function numberSeries(
  columns: readonly WordColumn[],
  length: number,
): { series: Uint32Array; firsts: number[] } {
  const series = new Uint32Array(length);
  const numbers = new Map<number, number>();
  const firsts: number[] = [];
  let [lastKey, lastNumber] = [-1, 0];
  for (let row = 0; row < length; row++) {
    let key = 0;
    for (const { words, index } of columns) key = key * words.length + index[row];
    if (key !== lastKey) {
      lastKey = key;
      lastNumber = numbers.get(key) ?? firsts.push(row) - 1;
      numbers.set(key, lastNumber);
    }
    series[row] = lastNumber;
  }
  return { series, firsts };
}

/**
 * A row that names no station belongs to the one at its position, or else to the one above, as under a merged
 * cell. A position that no station has gives its station a name.
 */
export function completedIds(ids: WordColumn | undefined, { lat, lon }: Placed): WordColumn {
  if (ids && !ids.index.includes(0)) return ids;
  const words = [...(ids?.words ?? [''])];
  const index = ids?.index.slice() ?? new Uint32Array(lat.length);
  const placeOf = (row: number): string => `${lat[row].toFixed(4)} ${lon[row].toFixed(4)}`;
  const atPlace = new Map<string, number>();
  index.forEach((word, row) => word && atPlace.set(placeOf(row), word));
  for (let row = 0; row < index.length; row++) {
    if (index[row]) continue;
    const followsOn = Number.isNaN(lat[row]) || (lat[row] === lat[row - 1] && lon[row] === lon[row - 1]);
    if (followsOn) index[row] = index[row - 1] ?? 0;
    else atPlace.set(placeOf(row), (index[row] = atPlace.get(placeOf(row)) ?? words.push(placeOf(row)) - 1));
  }
  return { words, index };
}

/** The first placed row of each series (-1 for none), and the series that are later placed elsewhere. */
export function homesOf(
  { lat, lon }: Placed,
  series: Uint32Array,
  count: number,
): { homes: Int32Array; moved: Set<number> } {
  const homes = new Int32Array(count).fill(-1);
  const moved = new Set<number>();
  for (let row = 0; row < lat.length; row++) {
    const home = homes[series[row]];
    if (home < 0) homes[series[row]] = Number.isNaN(lat[row]) ? -1 : row;
    else if (lat[row] !== lat[home] || lon[row] !== lon[home]) {
      if (metresBetween(lat[row], lon[row], lat[home], lon[home]) > STATION_DRIFT) moved.add(series[row]);
    }
  }
  return { homes, moved };
}
