import { groups } from 'd3';
import type { Calibration, Edit } from '../core/measurements';
import { freeId } from '../core/names';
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

/**
 * Names the sensor of each trace whose file did not. It is its person's, or else one that all such traces of the
 * same pollutants share: the best guess until the analyst says otherwise.
 */
export function sensorNamer(known: readonly TraceTable[]): (table: TraceTable) => TraceTable {
  const byPollutants = new Map<string, string>();
  const taken = new Set<string>();
  for (const table of known) {
    for (const trace of table.traces.filter(({ sensor }) => sensor?.startsWith(FIRST_SENSOR))) {
      byPollutants.set(pollutantsOf(table, trace).join(), trace.sensor!);
      taken.add(trace.sensor!);
    }
  }
  const shared = (pollutants: string): string => {
    const id = byPollutants.get(pollutants) ?? freeId(FIRST_SENSOR, (name) => taken.has(name));
    byPollutants.set(pollutants, id);
    taken.add(id);
    return id;
  };
  return (table) => ({
    ...table,
    traces: table.traces.map((trace) => {
      const pollutants = trace.sensor ? '' : pollutantsOf(table, trace).join();
      return pollutants ? { ...trace, sensor: trace.person ?? shared(pollutants) } : trace;
    }),
  });
}

export function withSensorsAssigned(table: TraceTable, edits: readonly Edit[]): TraceTable {
  const assigned = new Map(
    editsOf(edits, 'assign').flatMap(({ traces, sensor }) => traces.map((id) => [id, sensor] as const)),
  );
  const traces = table.traces.map((trace) =>
    assigned.has(trace.id) ? { ...trace, sensor: assigned.get(trace.id) } : trace,
  );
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
