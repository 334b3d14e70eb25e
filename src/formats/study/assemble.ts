import { MEASURES } from '../../core/measures';
import { note, type Note } from '../../core/messages';
import {
  columnsOf,
  NO_STATIONS,
  NO_TRACES,
  type Observations,
  type Station,
  type StationTable,
  type TraceTable,
} from '../../core/readings';
import type { Batch, StationBatch, TraceBatch } from '../table/batch';
import { text } from '../text';
import { joinTracks } from './join';
import { findJumps } from './jumps';
import { someNames } from './names';
import { hasValue } from './rows';
import { countFlagged, isRestored, withFlags, withRestored, type Reason } from './set-aside';
import { settleBatches } from './settle';
import { findSpikes } from './spikes';
import { mergeStations, stationPlacer } from './stations';
import { mergeTraces } from './traces';

interface Assembled extends Observations {
  /** The ids of the GPS tracks that gave a sensor log its positions. */
  joinedTracks: string[];
  /** The zone that each batch's local times were read in. */
  zoneOf: Map<Batch, string>;
}

export interface AssembleOptions {
  /** The study that the readings are added to. It is not changed. */
  into?: Observations;
  zone?: string;
  /** Spikes and jumps are flagged but stay in their columns. */
  keepFlagged?: boolean;
}

/** A column with no value at all was not measured, and the plain measures need no unit beside them. */
function tidied<Table extends StationTable | TraceTable>(table: Table): Table {
  const columns = columnsOf(table.values).filter(([, column]) =>
    hasValue(column, { start: 0, end: column.length }),
  );
  const values = Object.fromEntries(columns);
  const units = Object.entries(table.units ?? {}).filter(
    ([name]) => name in values && !MEASURES.some((m) => m === name),
  );
  return { ...table, values, units: Object.fromEntries(units) };
}

/** Merges what was read into a study's tables. Flags are found afresh over the whole. */
export async function assemble(
  { batches, lists, notes }: { batches: Batch[]; lists: Station[]; notes: Note[] },
  { into, zone: givenZone, keepFlagged = false }: AssembleOptions,
): Promise<Assembled> {
  const before = into ?? { stations: NO_STATIONS, traces: NO_TRACES };
  const directory = [
    ...new Map([...(before.stations.directory ?? []), ...lists].map((site) => [site.id, site])).values(),
  ];
  const place = stationPlacer(directory);
  for (const batch of batches) {
    if (batch.kind === 'stations') batch.sites = batch.sites.map((site) => place(site, batch.kindUnsaid));
  }
  const { zones, zone, zoneOf } = await settleBatches(batches, { into, zone: givenZone, directory }, notes);
  const ofKind = <Kind extends Batch>(kind: Kind['kind']): [Kind, string[]][] =>
    batches.flatMap((batch, at): [Kind, string[]][] =>
      batch.kind === kind ? [[batch as Kind, zones[at]]] : [],
    );
  const flags = (
    table: StationTable | TraceTable,
    reason: Reason,
  ): { reason: Reason; restored: boolean } => ({
    reason,
    restored: keepFlagged || isRestored(table, reason),
  });

  let { stations, traces } = before;
  if (lists.length || ofKind('stations').length) {
    const merged = tidied(
      mergeStations(withRestored(stations, true), ofKind<StationBatch>('stations'), { place, notes }),
    );
    stations = withFlags(merged, findSpikes(merged), flags(stations, 'spike'));
    if (directory.length) stations.directory = directory;
    const unplaced = stations.sites.filter(({ lat }) => Number.isNaN(lat)).map(({ name }) => name);
    if (unplaced.length)
      notes.push(note(text.unplacedStations, { count: unplaced.length, names: someNames(unplaced) }));
  }
  let joinedTracks: string[] = [];
  if (ofKind('traces').length) {
    const merged = tidied(mergeTraces(withRestored(traces, true), ofKind<TraceBatch>('traces'), notes));
    const jumps = findJumps(merged);
    const steady = withFlags(
      merged,
      [
        ['lat', jumps],
        ['lon', jumps],
      ],
      flags(traces, 'jump'),
    );
    joinedTracks = joinTracks(steady, notes);
    traces = withFlags(steady, findSpikes(steady), flags(traces, 'spike'));
    const unplaced = merged.lat.reduce(
      (count, lat, row) => count + Number(Number.isNaN(lat) && Number.isNaN(steady.lat[row])),
      0,
    );
    if (unplaced) notes.push(note(text.unplacedRows, { count: unplaced }));
  }
  for (const reason of ['spike', 'jump'] as const) {
    const tables = [stations, traces].filter((table) => table !== before.stations && table !== before.traces);
    const count = tables.reduce((total, table) => total + countFlagged(table, reason), 0);
    const kept = tables.some((table) => isRestored(table, reason));
    if (count) notes.push(note(text[reason], { count, kept: `${kept}` }));
  }
  return { stations, traces, zone, joinedTracks, zoneOf };
}
