import { metresBetween } from '../../core/geo';
import type { TableName } from '../../core/measurements';
import { MEASURES } from '../../core/measures';
import { STATION_DRIFT, type WordColumn } from '../../core/readings';
import { typicalStep } from '../../core/rows';
import { HOUR } from '../../core/time';
import type { Key } from './vocabulary';

/** The columns of a table that say whose each row is. */
export type KeyWords = Partial<Record<Key, WordColumn>>;

export interface Placed {
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
}

/** Whether nearly all of each series' positions are its first. Undefined without positions. */
function staysPut({ lat, lon }: Placed, index?: Uint32Array): boolean | undefined {
  const first = new Map<number, number>();
  let [placed, moved] = [0, 0];
  for (let row = 0; row < lat.length && placed < 50_000; row++) {
    if (Number.isNaN(lat[row])) continue;
    const one = index?.[row] ?? 0;
    const home = first.get(one) ?? row;
    first.set(one, home);
    placed++;
    if (Math.abs(lat[row] - lat[home]) + Math.abs(lon[row] - lon[home]) > 1e-6) moved++;
  }
  return placed ? moved <= placed / 20 : undefined;
}

export function kindOf(keys: KeyWords, rows: Placed, measured: readonly string[]): TableName {
  if (keys.trace) return 'traces';
  if (keys.station || keys.kind?.words.every((word) => /^(?:general|roadside|)$/i.test(word)))
    return 'stations';
  if (!MEASURES.some((measure) => measured.includes(measure))) return 'traces';
  const ids = keys.device ?? keys.name;
  const fixed = staysPut(rows, ids?.index);
  if (fixed === undefined)
    return keys.name && !keys.device && keys.name.words.length > 2 ? 'stations' : 'traces';
  const hourly = typicalStep(rows.time, { start: 0, end: rows.time.length }) >= HOUR;
  return fixed && !keys.person && (hourly || (ids?.words.length ?? 0) > 2) ? 'stations' : 'traces';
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
