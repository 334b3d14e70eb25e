import { range, sum } from 'd3';
import type { AirData, AirInputs } from '../air';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import type { Columns, StationTable } from '../core/readings';
import { rowsWhere, takeRows } from '../core/rows';
import { HOUR, MINUTE } from '../core/time';
import { foldOfRows } from '../learn/folds';
import { matchTraces, type Matching } from '../segments';
import type { Protocol } from './protocol';
import { TOO_FEW } from './text';
import { walksOf, type WalkDay } from './walks';

/** Measured values, each in a group (a walk or a station) whose errors go together. */
export interface Truth {
  measured: Partial<Record<Pollutant, Float32Array>>;
  group: Uint32Array;
}

export interface Group {
  /** Of the trace or the station. */
  id: string;
  /** A walk's route, or a station's kind. */
  route: string;
}

/** The readings that are held out, fold after fold. It depends on where and when they were taken, not on their values. */
export interface Split extends Truth {
  protocol: Protocol;
  /** Fold `f` is the readings from `foldStarts[f]` up to `foldStarts[f + 1]`. */
  foldStarts: number[];
  /** The fold that hides each row of the study's table, even one that cannot be scored; -1 for none. */
  foldOfRow: Int16Array;
  /** The share of the study's readings that is held out in some fold. */
  share: number;
  /** What stations report in most of the held-out hours. Of the rest, traces have only each other to be predicted from. */
  atStations: Pollutant[];
  /** The street segments of the study's traces, where it is they that are held out. */
  matching?: Matching;
  groups: Group[];
  /** Each reading's row in the study's traces, or its stations. */
  row: Uint32Array;
  time: Float64Array;
  lat: Float64Array;
  lon: Float64Array;
}

const FOLDS = 4;
/** A larger study is cut into more folds, and only those are run that hold about this many readings. */
const MOST_HELD_OUT = 200_000;
const LONGEST_STRETCH = 10 * MINUTE;

export const foldCount = (split: Split): number => split.foldStarts.length - 1;

/** Every row of a table, with the unit that is held out whole. */
interface Candidates extends Pick<Split, 'time' | 'lat' | 'lon' | 'group' | 'groups'> {
  values: Columns;
  unit: Uint32Array;
}

function stationCandidates({ stations: { sites, site, time, values } }: AirData): Candidates {
  return {
    time,
    values,
    lat: time.map((_, row) => sites[site[row]].lat),
    lon: time.map((_, row) => sites[site[row]].lon),
    groups: sites.map(({ id, kind }) => ({ id, route: kind })),
    group: site,
    unit: site,
  };
}

/** Numbers the stretches of each walk in turn, and each walk from a different start. */
function stretchesOf(time: Float64Array, walks: WalkDay[]): Uint32Array {
  const stretch = new Uint32Array(time.length);
  walks.forEach(({ start, end }, index) => {
    const length = Math.min(LONGEST_STRETCH, (time[end - 1] - time[start] + 1) / FOLDS);
    for (let row = start, number = index, ends = time[start] + length; row < end; row++) {
      if (time[row] >= ends) [number, ends] = [number + 1, time[row] + length];
      stretch[row] = number;
    }
  });
  return stretch;
}

function traceCandidates({ traces, zone }: AirData, protocol: Protocol): Candidates {
  const walks = walksOf(traces, zone);
  const routes = [...new Set(walks.map(({ route }) => route))];
  const group = new Uint32Array(traces.time.length);
  walks.forEach(({ start, end }, index) => group.fill(index, start, end));
  const unitOfWalk = walks.map(({ day, route }) => (protocol === 'days' ? day : routes.indexOf(route)));
  const unit =
    protocol === 'stretches'
      ? stretchesOf(traces.time, walks)
      : takeRows(Uint32Array.from(unitOfWalk), group);
  return { ...traces, groups: walks.map(({ id, route }) => ({ id, route })), group, unit };
}

function scorableRows({ values, lat, lon }: Candidates): Uint32Array {
  const columns = POLLUTANTS.flatMap((pollutant) => values[pollutant] ?? []);
  return rowsWhere(
    lat.length,
    (row) => !Number.isNaN(lat[row] + lon[row]) && columns.some((column) => !Number.isNaN(column[row])),
  );
}

function reportedAt({ time, values }: StationTable, instants: Float64Array): Pollutant[] {
  return POLLUTANTS.filter((pollutant) => {
    const hours = new Set<number>();
    values[pollutant]?.forEach(
      (value, row) => Number.isNaN(value) || hours.add(Math.floor(time[row] / HOUR)),
    );
    const covered = rowsWhere(instants.length, (row) => hours.has(Math.floor(instants[row] / HOUR)));
    return covered.length >= instants.length / 2;
  });
}

/** A unit is hidden whole by the fold that scores any of it. A unit's rows mostly follow one another. */
function hidingFolds(unit: Uint32Array, folds: Uint32Array[]): Int16Array {
  const foldOfUnit = new Map<number, number>();
  folds.forEach((rows, fold) => {
    for (let at = 0; at < rows.length; at++)
      if (!at || unit[rows[at]] !== unit[rows[at - 1]]) foldOfUnit.set(unit[rows[at]], fold);
  });
  const hiding = new Int16Array(unit.length);
  for (let row = 0; row < unit.length; row++)
    hiding[row] = row && unit[row] === unit[row - 1] ? hiding[row - 1] : (foldOfUnit.get(unit[row]) ?? -1);
  return hiding;
}

function trySplit(data: AirData, protocol: Protocol): Split | undefined {
  const all = protocol === 'stations' ? stationCandidates(data) : traceCandidates(data, protocol);
  const rows = scorableRows(all);
  const units = takeRows(all.unit, rows);
  const folds = Math.max(FOLDS, Math.ceil(rows.length / MOST_HELD_OUT));
  // Stretches go to the folds in turn, so that each has kept readings on both sides.
  const foldOf = protocol === 'stretches' ? units.map((unit) => unit % folds) : foldOfRows(units, folds);
  const filled = range(folds)
    .map((fold) =>
      takeRows(
        rows,
        rowsWhere(rows.length, (at) => foldOf[at] === fold),
      ),
    )
    .filter((fold) => fold.length);
  if (filled.length < 2) return undefined;

  const run = filled.slice(0, Math.max(1, Math.floor((filled.length * MOST_HELD_OUT) / rows.length)));
  const foldStarts = range(run.length + 1).map((fold) => sum(run.slice(0, fold), (own) => own.length));
  const row = new Uint32Array(foldStarts[run.length]);
  run.forEach((own, fold) => row.set(own, foldStarts[fold]));
  const measured = POLLUTANTS.flatMap((pollutant) => {
    const column = all.values[pollutant] && takeRows(all.values[pollutant], row);
    return column?.some(Number.isFinite) ? [[pollutant, column] as const] : [];
  });
  return {
    protocol,
    foldStarts,
    foldOfRow: hidingFolds(all.unit, run),
    share: row.length / rows.length,
    atStations: reportedAt(data.stations, takeRows(all.time, row)),
    groups: all.groups,
    row,
    group: takeRows(all.group, row),
    time: takeRows(all.time, row),
    lat: takeRows(all.lat, row),
    lon: takeRows(all.lon, row),
    measured: Object.fromEntries(measured),
  };
}

/** Without a protocol: days where there are traces, stretches where they are all of one day, and else stations. */
export function splitStudy(data: AirInputs, protocol?: Protocol): Split {
  const split = protocol
    ? trySplit(data, protocol)
    : (trySplit(data, 'days') ?? trySplit(data, 'stretches') ?? trySplit(data, 'stations'));
  if (!split) throw new Problem(TOO_FEW[protocol ?? 'any']);
  return split.protocol === 'stations' ? split : { ...split, matching: matchTraces(data.traces, data.graph) };
}
