import { memoiseLast } from '../core/memo';
import { Problem } from '../core/problem';
import { DAY, fromWallClock, HOUR, wallClock } from '../core/time';
import { offsetOf } from './table/stamps';
import type { Times } from './table/times';
import { text } from './text';

const zoneMap = memoiseLast(() => import('@photostructure/tz-lookup'));

export async function zoneAt(lat: number, lon: number): Promise<string> {
  const { default: lookUp } = await zoneMap();
  return lookUp(lat, lon);
}

/** The zone of the first known position. */
export async function zoneOfPositions(
  lat: ArrayLike<number>,
  lon: ArrayLike<number>,
): Promise<string | undefined> {
  for (let row = 0; row < lat.length; row++) {
    if (Math.abs(lat[row]) <= 90 && Math.abs(lon[row]) <= 180) return zoneAt(lat[row], lon[row]);
  }
  return undefined;
}

const offsetName = (offset: number): string =>
  offset ? `${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}` : 'UTC';

/** A zone as `core/time` takes it, from an IANA name or from JST, UTC+9 or +09:00. */
export function zoneNamed(written: string): string {
  const offset = offsetOf(written.trim());
  if (!Number.isNaN(offset)) return offsetName(offset);
  try {
    return new Intl.DateTimeFormat('en', { timeZone: written.trim() }).resolvedOptions().timeZone;
  } catch {
    throw new Problem(text.unknownZone, { zone: written });
  }
}

/** A zone's clock without summer time, in the year of an instant. */
export function standardZone(zone: string, time: number): string {
  const year = new Date(time).getUTCFullYear();
  const offsets = [0, 6].map((month) => Date.UTC(year, month)).map((day) => wallClock(zone)(day) - day);
  return offsetName(Math.min(...offsets));
}

/**
 * Turns wall clocks into instants, in place. Each row belongs to a series, which has a zone. When the clocks go
 * back, a series that would go back with them is in the second of the two hours.
 */
export function settleTimes({ time, local }: Times, zones: readonly string[], series?: Uint32Array): void {
  const latest = new Float64Array(zones.length).fill(-Infinity);
  const repeats = new Uint8Array(zones.length);
  // The offset holds for a whole day unless the clocks change near it.
  const days = new Float64Array(zones.length).fill(NaN);
  const offsets = new Float64Array(zones.length);
  for (let row = 0; row < time.length; row++) {
    if (!local[row]) continue;
    const one = series ? series[row] : 0;
    const [wall, zone] = [time[row], zones[one]];
    const day = Math.floor(wall / DAY) * DAY;
    if (day !== days[one]) {
      const [before, after] = [day - DAY, day + 2 * DAY].map((near) => wallClock(zone)(near) - near);
      days[one] = day;
      offsets[one] = before === after ? before : NaN;
    }
    let instant = wall - offsets[one];
    if (Number.isNaN(instant)) {
      instant = fromWallClock(wall, zone);
      const back = latest[one] - instant;
      // An hourly series shows the change only by a repeat, unless it always has several rows to a time.
      const goesBack = back > 0 ? back < 2 * HOUR : back === 0 && wall % HOUR === 0 && !repeats[one];
      if (goesBack && wallClock(zone)(instant + HOUR) === wall) instant += HOUR;
    }
    if (instant === latest[one]) repeats[one] = 1;
    time[row] = latest[one] = instant;
  }
}
