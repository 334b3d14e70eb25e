// What a table's positions say about whose its rows are.
import { extent, least } from 'd3';
import { metresBetween } from '../../core/geo';
import type { TableName } from '../../core/measurements';
import { isMeasure } from '../../core/measures';
import { STATION_DRIFT, type WordColumn } from '../../core/readings';
import { typicalStep } from '../../core/rows';
import { HOUR, MINUTE } from '../../core/time';
import type { KeyWords, Placed } from './series';

export const ROWS_JUDGED = 50_000;
/** A walker may stand still for this long, so a shorter log shows nothing by not moving. */
const LONGEST_PAUSE = 10 * MINUTE;
/** A receiver at rest wanders this far, and nobody keeps within it for so long. */
const WANDER = { metres: 50, lasting: 6 * HOUR };

interface Movement {
  /** From each fix to the next of the same series. */
  steps: number;
  moves: number;
  metres: number;
  /** The moves that end beyond `reach` of the series' first fix. */
  away: number;
}

function movementOf({ lat, lon }: Placed, series?: Uint32Array, reach = 0, stride = 1): Movement {
  const ends = new Map<number, { first: number; last: number }>();
  const movement = { steps: 0, moves: 0, metres: 0, away: 0 };
  const between = (a: number, b: number): number => metresBetween(lat[a], lon[a], lat[b], lon[b]);
  for (let row = 0; row < lat.length && movement.steps < ROWS_JUDGED; row += stride) {
    if (Number.isNaN(lat[row])) continue;
    const own = ends.get(series?.[row] ?? 0);
    if (!own) {
      ends.set(series?.[row] ?? 0, { first: row, last: row });
      continue;
    }
    movement.steps++;
    if (lat[row] !== lat[own.last] || lon[row] !== lon[own.last]) {
      movement.moves++;
      movement.metres += between(own.last, row);
      if (between(own.first, row) > reach) movement.away++;
    }
    own.last = row;
  }
  return movement;
}

/** Whether the rows are of one receiver at rest, rather than of several stations that only their positions name. */
export function isOneSpot(rows: Placed): boolean {
  const { steps, moves, away } = movementOf(
    rows,
    undefined,
    WANDER.metres,
    Math.ceil(rows.time.length / ROWS_JUDGED),
  );
  return away <= (moves > steps / 2 ? steps / 50 : 0) && new Set(rows.time).size === rows.lat.length;
}

/** Rows that move are traces, and readings that stay put are stations. Without positions, an hourly record is a station's. */
export function kindOf(keys: KeyWords, rows: Placed, measured: readonly string[]): TableName {
  if (keys.trace) return 'traces';
  const stride = Math.ceil(rows.time.length / ROWS_JUDGED);
  if (keys.station) {
    const { steps, away } = movementOf(rows, keys.station.index, STATION_DRIFT, stride);
    return away > 2 && away > steps / 2 ? 'traces' : 'stations';
  }
  if (keys.kind?.words.every((word) => /^(?:general|roadside|)$/i.test(word))) return 'stations';
  if (keys.person || !measured.some(isMeasure)) return 'traces';
  const ids = keys.device ?? keys.name;
  const several = (ids?.words.length ?? 0) > 2;
  if (rows.lat.every(Number.isNaN)) {
    const step = typicalStep(rows.time.toSorted(), { start: 0, end: rows.time.length });
    return !keys.device && (several || step % HOUR === 0) ? 'stations' : 'traces';
  }
  const [from = 0, until = 0] = extent(rows.time);
  const reach = until - from >= WANDER.lasting ? WANDER.metres : 0;
  const { steps, moves, away } = movementOf(rows, ids?.index, reach, stride);
  // A fixed sensor may be moved once or twice, and its receiver may stray now and then.
  const rests = away <= Math.min(2, steps / 20) || (moves > steps / 2 && away <= steps / 50);
  return rests && (several || until - from >= LONGEST_PAUSE) ? 'stations' : 'traces';
}

/** Tracks that take turns cover many times the ground, read as one, that they cover read apart. */
const LEAST_SAVING = 5;

/** The name of the column that tells interleaved tracks apart, if the rows hold several and a column does. */
export function trackColumn(rows: Placed, columns: Record<string, WordColumn>): string | undefined {
  const whole = movementOf(rows);
  const telling = Object.keys(columns).filter((name) => {
    const { words, index } = columns[name];
    // Any column shortens the path if it leaves few steps in it.
    if (words.length < 3 || words.length - 1 > (whole.steps + 1) / 2) return false;
    const { metres, steps } = movementOf(rows, index);
    let turns = 0;
    for (let row = 1; row <= whole.steps; row++) if (index[row] !== index[row - 1]) turns++;
    return turns >= words.length && (LEAST_SAVING * metres) / steps < whole.metres / whole.steps;
  });
  return least(telling, (name) => columns[name].words.length);
}
