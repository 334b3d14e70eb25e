import { bisectLeft, sort } from 'd3';
import { clamp } from '../core/clamp';
import { metresBetween } from '../core/geo';
import { columnsOf, type Trace, type TraceTable } from '../core/readings';
import { mapValues } from '../core/records';
import { HOUR, MINUTE, SECOND } from '../core/time';
import { hasValue, measuresAir } from '../core/rows';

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

/** Where on a track each reading of a log falls. The log's times may be other than the table's. */
export function placesOn(
  { time, lat, lon }: TraceTable,
  track: Trace,
  log: Trace & { time: Float64Array },
): Between[] {
  const fixes: number[] = [];
  for (let row = track.start; row < track.end; row++) if (!Number.isNaN(lat[row])) fixes.push(row);
  const places: Between[] = [];
  const [opens, closes] = [time[fixes[0]] - NEAR, time[fixes[fixes.length - 1]] + NEAR];
  let next = 0;
  for (
    let row = bisectLeft(log.time, opens, log.start, log.end);
    row < log.end && log.time[row] <= closes;
    row++
  ) {
    while (next < fixes.length - 1 && time[fixes[next]] < log.time[row]) next++;
    const [before, after] = [fixes[Math.max(0, next - 1)], fixes[next]];
    const gap = time[after] - time[before];
    const share = gap ? clamp((log.time[row] - time[before]) / gap, 0, 1) : 0;
    const rests =
      gap <= LONGEST_REST &&
      metresBetween(lat[before], lon[before], lat[after], lon[after]) < ONE_SPOT_METRES;
    if (gap <= LONGEST_GAP || rests) places.push({ row, before, after, share });
    else if (Math.min(share, 1 - share) * gap <= NEAR)
      places.push({ row, before, after, share: Math.round(share) });
  }
  return places;
}

export function valueAt(column: Float32Array | Float64Array, { before, after, share }: Between): number {
  return share === 1
    ? column[after]
    : share === 0
      ? column[before]
      : column[before] + share * (column[after] - column[before]);
}

/** So many rows of a log took their positions from a track. */
export interface Join {
  log: string;
  track: string;
  count: number;
}

/** Gives readings without a position the one that a GPS track has at their time, along with its other columns. */
export function joinTracks(given: TraceTable): { joined: TraceTable; joins: Join[] } {
  const { traces, time } = given;
  const isTrack = (trace: Trace): boolean => hasValue(given.lat, trace) && !measuresAir(given.values, trace);
  const tracks = traces.filter(isTrack);
  const logs = (tracks.length ? traces : []).filter(
    (trace) => !isTrack(trace) && given.lat.subarray(trace.start, trace.end).includes(NaN),
  );
  if (!logs.length) return { joined: given, joins: [] };
  const [lat, lon] = [given.lat.slice(), given.lon.slice()];
  const values = mapValues(given.values, (column) => column.slice());
  const table = { ...given, lat, lon, values };
  const joins: Join[] = [];
  for (const log of logs) {
    const overlap = (track: Trace): number =>
      Math.min(time[track.end - 1], time[log.end - 1]) - Math.max(time[track.start], time[log.start]);
    const fitting = tracks.filter(
      (track) => overlap(track) >= -NEAR && (!track.person || !log.person || track.person === log.person),
    );
    const lacked = columnsOf(values).filter(([, column]) => !hasValue(column, log));
    for (const track of sort(fitting, (one) => -overlap(one))) {
      const places = placesOn(table, track, { ...log, time });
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
      joins.push({ log: log.id, track: track.id, count: open.length });
    }
  }
  return { joined: table, joins };
}
