import { bisectRight, median } from 'd3';
import type { Position } from '../../core/geo';
import type { Activity, ActivityCorrection, Lifelog } from '../../core/lifelog';
import type { Trace, TraceTable } from '../../core/readings';

/** Version 1 named a person, by a name that changed as traces were added. */
export interface LifelogVersion1 extends Omit<Lifelog, 'corrections'> {
  corrections: { person: string; time: number; activity: Activity }[];
}

/** The median of the two fixes before a time and the one after, of which one may be a stray or on the way. */
function whereAt(table: TraceTable, traces: Trace[], when: number): Position | undefined {
  const { time, lat, lon } = table;
  const rows: number[] = [];
  for (const { start, end } of traces)
    for (let row = start; row < end; row++) if (!Number.isNaN(lat[row] + lon[row])) rows.push(row);
  rows.sort((a, b) => time[a] - time[b]);
  const next = bisectRight(
    rows.map((row) => time[row]),
    when,
  );
  if (next === 0 || next === rows.length) return undefined;
  const near = [Math.max(0, next - 2), next - 1, next].map((at) => rows[at]);
  return { lat: median(near, (row) => lat[row])!, lon: median(near, (row) => lon[row])! };
}

/** Hangs each correction on the place where its person was. Where no trace shows that, its time alone must do. */
export function withPlacedCorrections(lifelog: LifelogVersion1, recorded?: TraceTable): Lifelog {
  const table = lifelog.diary ?? recorded;
  const corrections = lifelog.corrections.map(({ person, time, activity }): ActivityCorrection => {
    const own = table?.traces.filter((trace) =>
      trace.person ? trace.person === person : [trace.id, ''].includes(person),
    );
    const position = table && whereAt(table, own!, time);
    return { time, ...(position && { position }), activity };
  });
  return { ...lifelog, corrections };
}
