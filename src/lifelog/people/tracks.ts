import { bisectLeft, bisectRight, mean } from 'd3';
import { measuredMinutes, type TimedMean } from '../../air';
import { memoise } from '../../core/memo';
import { pollutantsIn, type Pollutant } from '../../core/pollutants';
import type { TraceTable } from '../../core/readings';
import { takeRows } from '../../core/rows';
import { MINUTE } from '../../core/time';
import { rowsOf, trustedFixes, type Fixes } from './fixes';
import { peopleOf, type Person } from './people';

/** All that one person recorded. */
export interface PersonTrack {
  person: Person;
  fixes: Fixes;
  /** What their own sensor read between two instants, by the middle of each minute. */
  minutesIn: (span: readonly number[]) => Partial<Record<Pollutant, Map<number, TimedMean>>>;
  /** The mean of their own sensor's readings within a minute or so of a time; NaN where there are none. */
  readingAt: (pollutant: Pollutant, time: number) => number;
}

const READING_REACH = 1.5 * MINUTE;

function trackOf(table: TraceTable, person: Person): PersonTrack {
  const seriesOf = memoise((column: Float32Array) => {
    const rows = rowsOf(table, person.traces, (row) => !Number.isNaN(column[row]));
    return { time: takeRows(table.time, rows), values: takeRows(column, rows) };
  });
  const readingAt = (pollutant: Pollutant, when: number): number => {
    const column = table.values[pollutant];
    if (!column || Number.isNaN(when)) return NaN;
    const { time, values } = seriesOf(column);
    return (
      mean(
        values.subarray(bisectLeft(time, when - READING_REACH), bisectRight(time, when + READING_REACH)),
      ) ?? NaN
    );
  };
  const minutesIn: PersonTrack['minutesIn'] = (span) =>
    Object.fromEntries(
      pollutantsIn(table).map((name) => [
        name,
        measuredMinutes(table.time, table.values[name]!, person.traces, span),
      ]),
    );
  return { person, fixes: trustedFixes(table, person.traces), minutesIn, readingAt };
}

export const tracksOf = memoise((table: TraceTable): PersonTrack[] =>
  peopleOf(table).map((person) => trackOf(table, person)),
);
