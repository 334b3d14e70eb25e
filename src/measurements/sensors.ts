import { groups } from 'd3';
import type { Calibration, Edit } from '../core/measurements';
import { codeOf, freeId } from '../core/names';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { FIRST_SENSOR, type Trace, type TraceTable } from '../core/readings';
import { editsOf } from './edits';
import { hasValue } from '../core/rows';

/** An instrument that is carried about or stands beside a station. */
export interface Sensor {
  id: string;
  traces: Trace[];
  pollutants: Pollutant[];
  /** In seconds. */
  lag: number;
  calibrations: Partial<Record<Pollutant, Calibration>>;
}

const pollutantsOf = ({ values }: TraceTable, trace: Trace): Pollutant[] =>
  POLLUTANTS.filter((pollutant) => hasValue(values[pollutant], trace));

const GUESSED = new RegExp(`^${FIRST_SENSOR}(?: \\(\\d+\\))?$`);

/**
 * Names the sensor of each trace whose file did not. It is its person's, or else one that all such traces of the
 * same pollutants share: the best guess until the analyst says otherwise. A name keeps its first spelling.
 */
export function sensorNamer(known: readonly TraceTable[]): (table: TraceTable) => TraceTable {
  const byPollutants = new Map<string, string>();
  const spellings = new Map<string, string>();
  const spelt = (name: string): string => {
    if (!spellings.has(codeOf(name))) spellings.set(codeOf(name), name);
    return spellings.get(codeOf(name))!;
  };
  for (const table of known) {
    for (const trace of table.traces) {
      if (trace.sensor && GUESSED.test(spelt(trace.sensor)))
        byPollutants.set(pollutantsOf(table, trace).join(), trace.sensor);
    }
  }
  const guess = (table: TraceTable, trace: Trace): string | undefined => {
    const pollutants = pollutantsOf(table, trace).join();
    if (!pollutants || trace.person) return pollutants && trace.person;
    if (!byPollutants.has(pollutants))
      byPollutants.set(
        pollutants,
        freeId(FIRST_SENSOR, (name) => spellings.has(name)),
      );
    return byPollutants.get(pollutants);
  };
  return (table) => ({
    ...table,
    traces: table.traces.map((trace) => {
      const sensor = trace.sensor ?? guess(table, trace);
      return sensor ? { ...trace, sensor: spelt(sensor) } : trace;
    }),
  });
}

/** The traces with the sensors and the people that the edits give them. */
export function withAssignments(table: TraceTable, edits: readonly Edit[]): TraceTable {
  const assigned = new Map<string, Partial<Trace>>();
  const assign = (ids: string[], change: Partial<Trace>): void =>
    ids.forEach((id) => assigned.set(id, { ...assigned.get(id), ...change }));
  for (const { traces, sensor } of editsOf(edits, 'assign')) assign(traces, { sensor });
  for (const { traces, person } of editsOf(edits, 'person')) assign(traces, { person });
  const traces = table.traces.map((trace) => ({ ...trace, ...assigned.get(trace.id) }));
  return assigned.size ? { ...table, traces } : table;
}

/** The sensors that the traces name, with what the edits say of each. */
export function sensorsOf(table: TraceTable, edits: readonly Edit[] = []): Sensor[] {
  const named = table.traces.filter(({ sensor }) => sensor);
  return groups(named, ({ sensor }) => sensor!).map(([id, traces]) => ({
    id,
    traces,
    pollutants: POLLUTANTS.filter((name) => traces.some((trace) => hasValue(table.values[name], trace))),
    lag: editsOf(edits, 'lag').findLast(({ sensor }) => sensor === id)?.seconds ?? 0,
    calibrations: Object.fromEntries(
      editsOf(edits, 'calibrate').flatMap((edit) =>
        edit.sensor === id ? [[edit.pollutant, edit.calibration]] : [],
      ),
    ),
  }));
}

/** Whether its files held that pollutant calibrated already. */
export const cameCalibrated = ({ calibrations, traces }: Sensor, pollutant: Pollutant): boolean =>
  !calibrations[pollutant] && traces.every(({ calibrated }) => calibrated?.includes(pollutant));
