// Tables that are one recording: those stacked in one file, and the logs of instruments that rode with one GPS track.
import { extent, groups, sort } from 'd3';
import { note, type Note } from '../../core/messages';
import { freeId } from '../../core/names';
import { isPollutant } from '../../core/pollutants';
import { concatRows } from '../../core/rows';
import { stemOf } from '../source';
import type { Batch, TraceBatch, TraceName } from '../table/batch';
import { text } from '../text';

/** A batch whose times have their zone, with that of each of its series. */
export interface Zoned<Own extends Batch = Batch> {
  batch: Own;
  zones: string[];
}

type Part = Zoned<TraceBatch>;

/** What stands between the names of logs or sensors that were made one. */
export const AND = ' + ';

function merged(parts: readonly Part[], file: string, nameOf: (name: TraceName) => TraceName): Part {
  const numbers = new Map<string, number>();
  const [traces, zones]: [TraceName[], string[]] = [[], []];
  const rows = parts.map(({ batch, zones: own }) => {
    const renumbered = batch.traces.map(nameOf).map((name, at) => {
      const key = JSON.stringify(name);
      if (!numbers.has(key)) numbers.set(key, zones.push(own[at]) - 1);
      traces[numbers.get(key)!] = name;
      return numbers.get(key)!;
    });
    return { ...batch.rows, series: batch.rows.series.map((series) => renumbered[series]) };
  });
  const units = Object.fromEntries(parts.flatMap(({ batch }) => Object.entries(batch.units)));
  return { batch: { ...parts[0].batch, file, rows: concatRows(rows), traces, units }, zones };
}

interface Timed {
  part: Part;
  from: number;
  until: number;
}

function timed(part: Part): Timed {
  const [from = NaN, until = NaN] = extent(part.batch.rows.time);
  return { part, from, until };
}

const meet = (a: Timed, b: Timed): boolean => a.from < b.until && b.from < a.until;
const columnsIn = ({ part }: Timed): string[] => Object.keys(part.batch.rows.values);
const isPlaced = ({ batch }: Part): boolean => batch.rows.lat!.some((lat) => !Number.isNaN(lat));

/** The runs of logs in which each overlaps one before it. */
function overlapping(logs: readonly Timed[]): Timed[][] {
  const runs: Timed[][] = [];
  let until = -Infinity;
  for (const log of sort(logs, ({ from }) => from)) {
    if (log.from >= until) runs.push([]);
    runs.at(-1)!.push(log);
    until = Math.max(until, log.until);
  }
  return runs;
}

/** Two instruments may each log a "Battery". The later one's takes its file's name. */
function withOwnColumns(log: Timed, earlier: readonly Timed[]): Part {
  const taken = new Set(earlier.filter((other) => meet(log, other)).flatMap(columnsIn));
  const { batch, zones } = log.part;
  const renamed = <Value>(named: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(named).map(([name, value]) => [
        taken.has(name) ? freeId(`${name} of ${stemOf(batch.file)}`, (id) => id in named) : name,
        value,
      ]),
    );
  const rows = { ...batch.rows, values: renamed(batch.rows.values) };
  return { batch: { ...batch, rows, units: renamed(batch.units) }, zones };
}

/** Logs that measure one pollutant at one time are two sensors to compare, and stay apart. */
function rideTogether(run: readonly Timed[], tracks: readonly Timed[]): boolean {
  const rivals = (a: Timed, b: Timed): boolean =>
    meet(a, b) &&
    columnsIn(a).some(
      (name) =>
        (isPollutant(name) || columnsIn(a).join() === columnsIn(b).join()) && columnsIn(b).includes(name),
    );
  return (
    run.length > 1 &&
    run.every(
      (log, at) =>
        tracks.some((track) => meet(log, track)) && !run.slice(0, at).some((other) => rivals(log, other)),
    )
  );
}

/** The batches, with those that are one recording made one, in the place of the first. */
export function recordings(all: readonly Zoned[], notes: Note[]): Zoned[] {
  const replaced = new Map<Zoned, Part | undefined>();
  const replace = (parts: readonly Part[], whole: Part): Part => {
    parts.forEach((part, at) => replaced.set(part, at ? undefined : whole));
    return whole;
  };
  const parts = groups(
    all.filter((own): own is Part => own.batch.kind === 'traces'),
    ({ batch }) => batch.origin,
  ).map(([, own]) =>
    own.length > 1
      ? replace(
          own,
          merged(own, own[0].batch.file, (name) => name),
        )
      : own[0],
  );
  const logs = parts.filter((part) => {
    const [{ named, person }, second] = part.batch.traces;
    return !second && !named && !person && !isPlaced(part);
  });
  const isTrack = (part: Part): boolean =>
    !Object.keys(part.batch.rows.values).some(isPollutant) && isPlaced(part);
  const tracks = logs.length > 1 ? parts.filter(isTrack).map(timed) : [];
  for (const run of tracks.length ? overlapping(logs.map(timed)) : []) {
    if (!rideTogether(run, tracks)) continue;
    const own = logs.flatMap((log) => run.find(({ part }) => part === log) ?? []);
    const id = own.map(({ part }) => stemOf(part.batch.file)).join(AND);
    const sensor = [...new Set(own.flatMap(({ part }) => part.batch.traces[0].sensor ?? []))].join(AND);
    const apart = own.map((log, at) => withOwnColumns(log, own.slice(0, at)));
    replace(
      own.map(({ part }) => part),
      merged(apart, id, () => ({ id, named: false, ...(sensor && { sensor }) })),
    );
    notes.push(note(text.rodeTogether, { names: id, count: own.length }));
  }
  const latest = (own: Zoned | undefined): Zoned | undefined =>
    own && replaced.has(own) ? latest(replaced.get(own)) : own;
  return all.flatMap((own) => latest(own) ?? []);
}
