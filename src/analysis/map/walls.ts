import { METRES_PER_DEGREE, RADIANS, centreOf, within } from '../../core/geo';
import type { Selection } from '../filter';
import { isTrack, POINT_REACH } from '../walks';
import type { Sight, Strokes } from './sight';

/** Each walk as a row of panels, each with the mean of the readings along it. */
export interface Walls extends Strokes {
  value: Float32Array;
  count: Uint32Array;
  /** The row of each panel's last reading. */
  row: Uint32Array;
  /** A panel ends at the first reading this far from its start. */
  stepMetres: number;
}

const STEP_PIXELS = 4;
const MOST_PANELS = 40_000;

function panelsOf({ frame, values, rows }: Selection, { bounds }: Sight, stepMetres: number): Walls {
  const { time, lat, lon, seriesOfRow } = frame;
  const tracks = frame.series.map((series) => isTrack(frame, series));
  const squeeze = Math.cos(centreOf(bounds).lat * RADIANS);
  const step = (stepMetres / METRES_PER_DEGREE) ** 2;
  const [from, to, means, counts, ends]: number[][] = [[], [], [], [], []];
  let [first, last, sum, count] = [-1, -1, 0, 0];
  const close = (): void => {
    if (count && last !== first) {
      from.push(lon[first], lat[first], 0);
      to.push(lon[last], lat[last], 0);
      means.push(sum / count);
      counts.push(count);
      ends.push(last);
    }
    [first, sum, count] = [last, 0, 0];
  };
  /** Not across another walk, a long silence, or readings that were filtered out or are out of sight. */
  const follows = (row: number): boolean => {
    if (seriesOfRow[row] !== seriesOfRow[last] || time[row] - time[last] > POINT_REACH) return false;
    for (let skipped = last + 1; skipped < row; skipped++)
      if (!Number.isNaN(values[skipped] + lat[skipped])) return false;
    return true;
  };
  for (const row of rows) {
    if (!tracks[seriesOfRow[row]] || !within(bounds, lat[row], lon[row])) continue;
    if (!follows(row)) {
      close();
      first = row;
    }
    last = row;
    sum += values[row];
    count++;
    if ((lat[row] - lat[first]) ** 2 + (squeeze * (lon[row] - lon[first])) ** 2 >= step) close();
  }
  close();
  return {
    from: new Float64Array(from),
    to: new Float64Array(to),
    value: new Float32Array(means),
    count: new Uint32Array(counts),
    row: new Uint32Array(ends),
    stepMetres,
  };
}

/** Panels a few pixels long, or longer where there would be too many. */
export function wallsOf(selection: Selection, sight: Sight): Walls {
  const finest = panelsOf(selection, sight, STEP_PIXELS * sight.metresPerPixel);
  const excess = finest.value.length / MOST_PANELS;
  return excess > 1 ? panelsOf(selection, sight, finest.stepMetres * excess) : finest;
}
