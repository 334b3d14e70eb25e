import { sum } from 'd3';
import { POLLUTANT_TABLE, pollutantsIn, type Pollutant } from '../../core/pollutants';
import type { StationTable, TraceTable } from '../../core/readings';
import { DAY, HOUR, MINUTE } from '../../core/time';
import { spansOf, type RowSpan } from '../../core/rows';
import type { Finding } from './flags';

/** How long one value must last. Near zero it is longer, since clean air sits at the detection limit for hours. */
const SHORTEST = {
  stations: { usually: DAY, nearZero: 7 * DAY },
  traces: { usually: 30 * MINUTE, nearZero: 18 * HOUR },
};
const NEAR_ZERO_RESOLUTIONS = 3;
const FEWEST_REPEATS = 10;

/** A run is a fault when the sensor's own habit of repeating itself would give it less often than this. */
const CHANCE = 1e-9;

/** A sensor is stuck where one run holds this share of its readings. */
const STUCK_SHARE = 0.9;

interface Steps {
  /** From each reading to the next. */
  steps: number;
  repeats: number;
}

interface Series extends Steps {
  /** The long runs of one value, each with its number of repeats. */
  runs: (RowSpan & { repeats: number })[];
}

function seriesOf(table: StationTable | TraceTable, pollutant: Pollutant, { start, end }: RowSpan): Series {
  const [time, column] = [table.time, table.values[pollutant]!];
  const shortest = SHORTEST['sites' in table ? 'stations' : 'traces'];
  const nearZero = NEAR_ZERO_RESOLUTIONS * POLLUTANT_TABLE[pollutant].resolution;
  const series: Series = { steps: -1, repeats: 0, runs: [] };
  let first = -1;
  let last = -1;
  let repeats = 0;
  for (let row = start; row <= end; row++) {
    if (row < end) {
      if (Number.isNaN(column[row])) continue;
      series.steps++;
      if (first >= 0 && column[row] === column[first]) {
        repeats++;
        last = row;
        continue;
      }
    }
    series.repeats += repeats;
    if (repeats >= FEWEST_REPEATS) {
      const least = Math.abs(column[first]) <= nearZero ? shortest.nearZero : shortest.usually;
      if (time[last] - time[first] >= least) series.runs.push({ start: first, end: last + 1, repeats });
    }
    first = last = row;
    repeats = 0;
  }
  return { ...series, steps: Math.max(0, series.steps) };
}

/** The persistence test of automatic quality control: one value, repeated for longer than chance allows. */
export function findFlatLines(table: StationTable | TraceTable): Finding[] {
  // A model's values are no instrument's.
  if ('sites' in table && table.modelled) return [];
  const spans = 'sites' in table ? spansOf(table.site) : table.traces;
  return pollutantsIn(table).flatMap((column) => {
    const all = spans.map((span) => seriesOf(table, column, span));
    const whole = { steps: sum(all, ({ steps }) => steps), repeats: sum(all, ({ repeats }) => repeats) };
    const [flat, stuck, unproven]: number[][] = [[], [], []];
    for (const series of all) {
      for (const { start, end, repeats } of series.runs) {
        const isStuck = repeats >= STUCK_SHARE * series.steps;
        // A stuck sensor shows no habit of its own, so the others' stands in.
        const rest = isStuck ? whole : series;
        const habit = (rest.repeats - repeats + 1) / (rest.steps - repeats + 1);
        const rows = habit ** repeats < CHANCE ? (isStuck ? stuck : flat) : isStuck ? unproven : [];
        for (let row = start; row < end; row++) if (!Number.isNaN(table.values[column]![row])) rows.push(row);
      }
    }
    return [
      { reason: 'flat', column, rows: flat },
      { reason: 'stuck', column, rows: stuck },
      { reason: 'stuck', column, rows: unproven, doubtful: true },
    ];
  });
}
