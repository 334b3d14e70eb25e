import { rounded, type Cell, type CsvTable } from '../core/csv';

import { FIRST_SENSOR, type StationTable, type Trace, type TraceTable } from '../core/readings';
import { isoTime } from '../core/time';
import { QUANTITY_NAMES, unitsOf } from './table/vocabulary';

type PlainColumn = [heading: string, cell: (row: number) => Cell];

/** Programs may rely on the order of these. */
const FIRST_COLUMNS = ['pm25', 'no2', 'o3', 'temperature', 'humidity', 'wind_speed', 'wind_direction'];

/** The short decimal that a 32-bit value was read from, or else the seven digits that it holds. */
export function figure(value: number): number {
  const short = rounded(value, Math.abs(value) < 1000 ? 3 : 1);
  return Number.isNaN(value) || Math.fround(short) === value ? short : Number(value.toPrecision(7));
}

/** The plain measures in their order, and then every other column, with its unit where its name leaves it open. */
function measuredColumns({ values, units, tags = {} }: StationTable | TraceTable): PlainColumn[] {
  const names = new Set([...FIRST_COLUMNS, ...QUANTITY_NAMES, ...Object.keys(values)]);
  const figures = [...names].flatMap((name): PlainColumn[] => {
    const column = values[name];
    const unit = unitsOf(name).length || name.endsWith(` ${units?.[name]}`) ? undefined : units?.[name];
    return column ? [[unit ? `${name} (${unit})` : name, (row) => figure(column[row])]] : [];
  });
  const words = Object.entries(tags).map(([name, tag]): PlainColumn => [
    name,
    (row) => tag.words[tag.index[row]],
  ]);
  return [...figures, ...words];
}

/** With `chosen`, only the rows that it marks. */
export function plainStations(table: StationTable, chosen?: Uint8Array): CsvTable {
  const { time, site, directory = [] } = table;
  // A list of stations alone has a row for each, without a time.
  const sites = time.length ? table.sites : directory;
  const measured = measuredColumns(table);
  const named = sites.some(({ id, name }) => name !== id);
  function* rows(): Generator<Cell[]> {
    for (let row = 0; row < (time.length || sites.length); row++) {
      if (chosen && !chosen[row]) continue;
      const { id, name, lat, lon, kind } = sites[site[row] ?? row];
      const cells = [
        time.length ? isoTime(time[row]) : '',
        id,
        lat,
        lon,
        kind,
        ...measured.map(([, cell]) => cell(row)),
      ];
      yield named ? [...cells, name] : cells;
    }
  }
  const header = ['time', 'station', 'lat', 'lon', 'kind', ...measured.map(([heading]) => heading)];
  return { header: named ? [...header, 'name'] : header, rows: rows() };
}

/** A `sensor` column that an import would guess again is left out, unless `withSensor`. */
export function plainTraces(table: TraceTable, chosen?: Uint8Array, withSensor = false): CsvTable {
  const { traces, time, lat, lon } = table;
  const measured = measuredColumns(table);
  const isGuess = ({ sensor, person }: Trace): boolean => !sensor || sensor === (person ?? FIRST_SENSOR);
  const named = withSensor || !traces.every(isGuess);
  const labels: [heading: string, cell: (trace: Trace) => string | undefined][] = [
    ['person', ({ person }) => person],
    ['route', ({ route }) => route],
    ['sensor', ({ sensor }) => (named ? sensor : undefined)],
    ['calibrated_for', ({ calibrated }) => calibrated?.join(' ')],
  ];
  const owners = labels.filter(([, cell]) => traces.some(cell));
  function* rows(): Generator<Cell[]> {
    for (const trace of traces) {
      const own = owners.map(([, cell]) => cell(trace));
      for (let row = trace.start; row < trace.end; row++) {
        if (chosen && !chosen[row]) continue;
        const cells: Cell[] = [isoTime(time[row]), trace.id, rounded(lat[row], 9), rounded(lon[row], 9)];
        for (const [, cell] of measured) cells.push(cell(row));
        for (const cell of own) cells.push(cell);
        yield cells;
      }
    }
  }
  return {
    header: ['time', 'trace', 'lat', 'lon', ...[...measured, ...owners].map(([heading]) => heading)],
    rows: rows(),
  };
}
