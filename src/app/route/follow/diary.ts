// Followed walks are the diary of the live study. Its stations last a week, so each walk keeps its own estimates.
import { columnsOf, type TraceTable } from '../../../core/readings';
import { concatRows } from '../../../core/rows';
import { traceTable } from '../../../measurements';

export type KeptWalk = Pick<TraceTable, 'time' | 'lat' | 'lon' | 'values'> & { id: string };

export function walksIn(diary: TraceTable | undefined): KeptWalk[] {
  if (!diary) return [];
  return diary.traces.map(({ id, start, end }) => ({
    id,
    time: diary.time.slice(start, end),
    lat: diary.lat.slice(start, end),
    lon: diary.lon.slice(start, end),
    values: Object.fromEntries(
      columnsOf(diary.values).map(([name, column]) => [name, column.slice(start, end)]),
    ),
  }));
}

export function diaryOf(walks: readonly KeptWalk[]): TraceTable | undefined {
  if (!walks.length) return undefined;
  const inOrder = walks.toSorted((a, b) => a.time[0] - b.time[0]);
  const rows = inOrder.map((walk, i) => ({ ...walk, series: new Uint32Array(walk.time.length).fill(i) }));
  return {
    ...traceTable(
      concatRows(rows),
      inOrder.map(({ id }) => ({ id })),
    ),
    modelled: true,
  };
}

/** The diary with a walk in place of any of that id, or without one. */
export function withWalk(diary: TraceTable | undefined, id: string, walk?: KeptWalk): TraceTable | undefined {
  return diaryOf([...walksIn(diary).filter((other) => other.id !== id), ...(walk ? [walk] : [])]);
}
