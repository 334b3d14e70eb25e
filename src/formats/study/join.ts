import { bisectLeft, sort } from 'd3';
import { clamp } from '../../core/clamp';
import { metresBetween } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { columnsOf, type Trace, type TraceTable } from '../../core/readings';
import { HOUR, MINUTE, SECOND } from '../../core/time';
import { text } from '../text';
import { hasValue } from './rows';
import { measuresAir } from './split';

/** Between fixes further apart than this the path is unknown, unless both are in one spot. */
const LONGEST_GAP = 5 * MINUTE;
const ONE_SPOT_METRES = 50;
const LONGEST_REST = 12 * HOUR;
/** How far outside a gap or the track's ends a reading still takes the nearest fix. */
const NEAR = 10 * SECOND;
/** A track that is further than this from a log's own fixes is somebody else's. */
const TOGETHER_METRES = 200;

/** A reading's place on a track: between two of its rows. */
interface Between {
  row: number;
  before: number;
  after: number;
  share: number;
}

function placesOn({ time, lat, lon }: TraceTable, log: Trace, track: Trace): Between[] {
  const fixes: number[] = [];
  for (let row = track.start; row < track.end; row++) if (!Number.isNaN(lat[row])) fixes.push(row);
  const places: Between[] = [];
  const [opens, closes] = [time[fixes[0]] - NEAR, time[fixes[fixes.length - 1]] + NEAR];
  let next = 0;
  for (let row = bisectLeft(time, opens, log.start, log.end); row < log.end && time[row] <= closes; row++) {
    while (next < fixes.length - 1 && time[fixes[next]] < time[row]) next++;
    const [before, after] = [fixes[Math.max(0, next - 1)], fixes[next]];
    const gap = time[after] - time[before];
    const share = gap ? clamp((time[row] - time[before]) / gap, 0, 1) : 0;
    const rests =
      gap <= LONGEST_REST &&
      metresBetween(lat[before], lon[before], lat[after], lon[after]) < ONE_SPOT_METRES;
    if (gap <= LONGEST_GAP || rests) places.push({ row, before, after, share });
    else if (Math.min(share, 1 - share) * gap <= NEAR)
      places.push({ row, before, after, share: Math.round(share) });
  }
  return places;
}

function valueAt(column: Float32Array | Float64Array, { before, after, share }: Between): number {
  return share === 1
    ? column[after]
    : share === 0
      ? column[before]
      : column[before] + share * (column[after] - column[before]);
}

/**
 * Gives readings without a position the one that a GPS track has at their time, along with its other columns.
 * It writes into the table's columns, and gives the ids of the tracks that it used.
 */
export function joinTracks(table: TraceTable, notes: Note[]): string[] {
  const { traces, time, lat, lon, values } = table;
  const isTrack = (trace: Trace): boolean => hasValue(lat, trace) && !measuresAir(values, trace);
  const tracks = traces.filter(isTrack);
  const used = new Set<string>();
  for (const log of tracks.length ? traces : []) {
    if (isTrack(log) || !lat.subarray(log.start, log.end).includes(NaN)) continue;
    const overlap = (track: Trace): number =>
      Math.min(time[track.end - 1], time[log.end - 1]) - Math.max(time[track.start], time[log.start]);
    const fitting = tracks.filter(
      (track) => overlap(track) >= -NEAR && (!track.person || !log.person || track.person === log.person),
    );
    const lacked = columnsOf(values).filter(([, column]) => !hasValue(column, log));
    for (const track of sort(fitting, (one) => -overlap(one))) {
      const places = placesOn(table, log, track);
      const apart = places
        .map((place) =>
          metresBetween(lat[place.row], lon[place.row], valueAt(lat, place), valueAt(lon, place)),
        )
        .filter((metres) => metres >= 0);
      const open = places.filter(({ row }) => Number.isNaN(lat[row]));
      if (!open.length || apart.filter((metres) => metres > TOGETHER_METRES).length > apart.length / 2)
        continue;
      for (const column of [lat, lon, ...lacked.map((entry) => entry[1])]) {
        for (const place of open) column[place.row] = valueAt(column, place);
      }
      used.add(track.id);
      notes.push(note(text.joined, { count: open.length, log: log.id, track: track.id }));
    }
  }
  return [...used];
}
