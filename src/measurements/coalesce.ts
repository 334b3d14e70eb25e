import { columnsOf } from '../core/readings';
import { rowsAt, type Rows } from '../core/rows';

/** How many rows of one instant are searched for a twin. It keeps a table of bare dates from taking for ever. */
const DEEPEST_SEARCH = 2000;

/** How many rows were there already, and how many gave other values than those before them. */
export interface Overlap {
  repeated: number;
  replaced: number;
}

interface CoalesceRules {
  /** Added to. */
  overlap?: Overlap;
  /** A series has one row for an instant, and the later value wins. Otherwise rows that disagree both stay. */
  replace?: boolean;
  /** Rows this many milliseconds apart are one reading, at the time of its PM2.5. */
  spread?: number;
}

const differ = (a: number, b: number): boolean => a !== b && !Number.isNaN(a) && !Number.isNaN(b);

/** Makes one row of those that say the same, or different things, about one instant and place. Rows are sorted. */
export function coalesce(
  sorted: Rows,
  { replace = false, spread = 0, overlap = { repeated: 0, replaced: 0 } }: CoalesceRules = {},
): Rows {
  const { series, time, lat, lon, values } = sorted;
  const measured = columnsOf(values).map(([, column]) => column);
  const columns = [...(lat && lon ? [lat, lon] : []), ...measured];
  const compared = spread ? measured : columns;
  const tags = Object.values(sorted.tags ?? {}).map(({ index }) => index);
  const agree = (a: number, b: number): boolean => {
    for (const column of compared) {
      // A channel's next sample is a new reading even when its value is the same.
      if (time[a] === time[b] ? differ(column[a], column[b]) : !Number.isNaN(column[a] + column[b]))
        return false;
    }
    return true;
  };
  const kept = new Uint32Array(time.length);
  let count = 0;
  for (let row = 0; row < time.length; row++) {
    let twin = -1;
    for (let at = count - 1; at >= 0 && at >= count - (spread ? 1 : DEEPEST_SEARCH) && twin < 0; at--) {
      const other = kept[at];
      if (time[row] - time[other] > spread || series[other] !== series[row]) break;
      if (replace || agree(other, row)) twin = other;
    }
    if (twin < 0) {
      kept[count++] = row;
      continue;
    }
    let [adds, changes] = [false, false];
    const leads = spread > 0 && !Number.isNaN(values.pm25?.[row] ?? NaN);
    for (const column of columns) {
      if (Number.isNaN(column[row])) continue;
      if (Number.isNaN(column[twin])) adds = true;
      else if (!replace && !leads) continue;
      else if (replace && column[twin] !== column[row]) changes = true;
      column[twin] = column[row];
    }
    for (const index of tags) index[twin] ||= index[row];
    if (leads) time[twin] = time[row];
    if (changes) overlap.replaced++;
    else if (!adds && columns.some((column) => !Number.isNaN(column[row]))) overlap.repeated++;
  }
  return count === time.length ? sorted : rowsAt(sorted, kept.subarray(0, count));
}
