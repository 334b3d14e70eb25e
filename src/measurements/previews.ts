// What an edit would do, for the analyst to see before making it. Edits test the rows as they were read.
import { max, quantile, range, sort } from 'd3';
import type { Edit, Import, Measurements, TableName } from '../core/measurements';
import { memoise, memoiseLast } from '../core/memo';
import { POLLUTANTS } from '../core/pollutants';
import type { StationTable, TraceTable, WordColumn } from '../core/readings';
import { filesInUse } from './edits';
import { keptStations, keptTraces } from './leave-out';
import { mergeStations, mergeTraces } from './merge';
import { readingsOf } from './readings';
import { hasValue } from '../core/rows';
import { columnSummaries, type ColumnSummary } from './summary';

type Raw = Pick<Measurements, 'imports' | 'edits'>;

/** Computes again only when the imports, or those edits that `matter`, change. */
function dependingOn<Value>(
  matters: (edit: Edit) => boolean,
  compute: (raw: Raw) => Value,
): (raw: Raw) => Value {
  const of = memoise((imports: Import[]) =>
    memoiseLast((spelled: string) => compute({ imports, edits: JSON.parse(spelled) as Edit[] })),
  );
  return ({ imports, edits }) => of(imports)(JSON.stringify(edits.filter(matters)));
}

const undoesImport = (edit: Edit): boolean => edit.kind === 'remove' && edit.what === 'import';

const merged = dependingOn(undoesImport, (raw) => {
  const files = filesInUse(raw);
  return { stations: mergeStations(files), traces: mergeTraces(files) };
});

const untrimmed = dependingOn(
  (edit) => undoesImport(edit) || edit.kind === 'keep',
  (raw) => readingsOf({ ...raw, zone: 'UTC' }).traces,
);

const MOST_POINTS = 1500;

/** A trace from its first row to its last, whatever has been trimmed, in few enough points to draw. */
export interface RawTrace {
  points: { time: number; lat: number; lon: number; value: number }[];
  /** The measured column that `value` is of, if it has any. */
  column?: string;
  /** Each point's value is the highest of so many rows. */
  rowsPerPoint: number;
}

export function rawTrace(raw: Raw, id: string): RawTrace | undefined {
  const { traces, time, lat, lon, values } = untrimmed(raw);
  const trace = traces.find((own) => own.id === id);
  if (!trace) return undefined;
  const { start, end } = trace;
  const column = [...POLLUTANTS, 'speed', ...Object.keys(values)].find((name) =>
    hasValue(values[name], trace),
  );
  const rowsPerPoint = Math.ceil((end - start) / MOST_POINTS);
  const points = [...range(start, end - 1, rowsPerPoint), end - 1].map((row) => ({
    time: time[row],
    lat: lat[row],
    lon: lon[row],
    value: max(values[column ?? '']?.subarray(row, Math.min(end, row + rowsPerPoint)) ?? []) ?? NaN,
  }));
  return { points, column, rowsPerPoint };
}

type Taken = {
  rows: number;
  /** How many rows the table has without the edit. */
  of: number;
  /** How many traces would be left without a row. */
  emptied: number;
};

/** What an exclusion would take from the rows that are left, or a trim from the untrimmed traces. */
export function rowsTaken(raw: Raw, edit: Edit): Taken {
  const { stations, traces } = merged(raw);
  const edits = edit.kind === 'trim' ? raw.edits.filter(({ kind }) => kind !== 'trim') : raw.edits;
  const [before, after] = [edits, [...edits, edit]].map((own) =>
    edit.kind === 'exclude' && edit.table === 'stations'
      ? keptStations(stations, own)
      : keptTraces(traces, own),
  );
  return {
    rows: before.time.length - after.time.length,
    of: before.time.length,
    emptied: 'traces' in before && 'traces' in after ? before.traces.length - after.traces.length : 0,
  };
}

/** `words` come with their counts, the commonest first. `high` is a figure that about one row in a hundred passes. */
export type ExcludableColumn =
  { name: string; words: [word: string, count: number][] } | (ColumnSummary & { high: number });

const MOST_WORDS = 200;
const SAMPLE_SIZE = 20_000;

function commonWords({ words, index }: WordColumn): [string, number][] {
  const counts = new Uint32Array(words.length);
  for (const word of index) counts[word]++;
  const used = words.flatMap((word, at): [string, number][] => (counts[at] ? [[word, counts[at]]] : []));
  return sort(
    used,
    ([word]) => !word,
    ([, count]) => -count,
  ).slice(0, MOST_WORDS);
}

function columnsToTest(table: StationTable | TraceTable): ExcludableColumn[] {
  const { time, values, tags = {} } = table;
  const sample = range(0, time.length, Math.max(1, Math.ceil(time.length / SAMPLE_SIZE)));
  const figures = columnSummaries(table).filter(({ name }) => !Object.hasOwn(tags, name));
  return [
    ...Object.entries(tags)
      .map(([name, tag]) => ({ name, words: commonWords(tag) }))
      .filter(({ words }) => words[0]?.[0]),
    ...figures.map((column) => ({
      ...column,
      high: quantile(sample, 0.99, (row) => values[column.name]![row]) ?? column.most,
    })),
  ];
}

/** The columns that rows can be excluded by, as they are in the rows that are left. */
export function excludableColumns(raw: Raw): Record<TableName, ExcludableColumn[]> {
  const { stations, traces } = merged(raw);
  return {
    traces: columnsToTest(keptTraces(traces, raw.edits)),
    stations: columnsToTest(keptStations(stations, raw.edits)),
  };
}
