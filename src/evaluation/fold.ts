import { sensorColumn, type AirData, type AirQueries } from '../air';
import { NO_TRACES, type StationTable } from '../core/readings';
import { mapValues } from '../core/records';
import { rowsWhere, takeRows } from '../core/rows';
import type { Split } from './split';

/** A column of the split, for one fold. */
export function inFold<Column extends Float32Array | Float64Array | Uint32Array>(
  split: Split,
  fold: number,
  column: Column,
): Column {
  return column.slice(split.foldStarts[fold], split.foldStarts[fold + 1]) as Column;
}

export function stationRows({ sites, site, time, values }: StationTable, rows: Uint32Array): StationTable {
  return {
    sites,
    site: takeRows(site, rows),
    time: takeRows(time, rows),
    values: mapValues(values, (column) => takeRows(column, rows)),
  };
}

function withoutSites(stations: StationTable, held: Set<number>): StationTable {
  const kept = rowsWhere(stations.sites.length, (index) => !held.has(index));
  const renumbered = new Uint32Array(stations.sites.length);
  kept.forEach((index, place) => (renumbered[index] = place));
  const table = stationRows(
    stations,
    rowsWhere(stations.site.length, (row) => !held.has(stations.site[row])),
  );
  return {
    ...table,
    sites: Array.from(kept, (index) => stations.sites[index]),
    site: table.site.map((index) => renumbered[index]),
  };
}

/**
 * All that a fold's models may see. A held-out reading loses every column, its weather too. Held-out stations
 * are predicted from the other stations alone, since walkers' sensors read differently.
 */
export function trainingData(data: AirData, split: Split, fold: number): AirData {
  if (split.protocol === 'stations') {
    const held = new Set(inFold(split, fold, split.group));
    return { ...data, stations: withoutSites(data.stations, held), traces: NO_TRACES };
  }
  const { traces, time, lat, lon } = data.traces;
  const values = mapValues(data.traces.values, (column) => {
    const kept = column.slice();
    for (let row = 0; row < kept.length; row++) if (split.foldOfRow[row] === fold) kept[row] = NaN;
    return kept;
  });
  return { ...data, traces: { traces, time, lat, lon, values } };
}

/** Where and when to predict, and nothing that was measured there. */
export function foldQueries({ traces, streetContext }: AirData, split: Split, fold: number): AirQueries {
  const [time, lat, lon] = [split.time, split.lat, split.lon].map((column) => inFold(split, fold, column));
  const roadside =
    split.protocol === 'stations'
      ? Float32Array.from(inFold(split, fold, split.group), (site) =>
          Number(split.groups[site].route === 'roadside'),
        )
      : undefined;
  const sensors = roadside ? undefined : sensorColumn(traces, inFold(split, fold, split.row));
  return { time, lat, lon, roadside, sensors, streets: streetContext?.(lat, lon) };
}
