import { range, rollup, sum } from 'd3';
import type { Pollutant } from '../../core/pollutants';
import { noProgress, type Progress } from '../../core/progress';
import type { StationTable } from '../../core/readings';
import { rowsWhere, takeRows } from '../../core/rows';
import { foldOfRows } from '../../learn/folds';
import { slotOf } from '../field/grid';
import { rereadPollutants, type StationNetwork } from '../field/network';
import { featuresAt, type AirFeatures } from '../inputs/features';

/** Readings to learn from, each byPollutant without its own help. */
export interface TrainingBatch extends AirFeatures {
  /** NaN where there is nothing to learn. */
  measured: Float32Array;
  /** The same with a sensor's moment-to-moment noise averaged down, or a station's solitary peaks capped. */
  steadied: Float32Array;
  /** Rows of one group are held out together. */
  group: Float32Array;
}

export interface TrainingSet {
  from: 'stations' | 'traces';
  batches: TrainingBatch[];
  /** How many stations or days they come from. */
  independent: number;
}

const STATION_FOLDS = 6;
const MOST_ROWS = 18_000;

/** With so few stations each one shapes the covariances, which would flatter its own held-out error. */
const SMALL_NETWORK = 12;

/** A big network has stations enough in a fold or two. */
const ENOUGH_STATIONS = 200;

export const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Evenly spread over the rows, by steps of the golden ratio so as not to fall in with the hours of the day. */
export function thinned(rows: Uint32Array, most: number): Uint32Array {
  return rows.filter((_, i) => (i * GOLDEN_RATIO) % 1 < most / rows.length);
}

/** Each station's readings as the other stations see them, with its own left out from the start. */
export function stationTrainingSets(
  network: StationNetwork,
  stations: StationTable,
  progress: Progress = noProgress,
): Map<Pollutant, TrainingSet> {
  const { sites, site, time, values } = stations;
  const kinds = rollup(
    sites,
    ({ length }) => length,
    ({ kind }) => kind,
  );
  // Without the only station of its kind, the road's excess is assumed and not measured, which is another model.
  const foldOf = foldOfRows(range(sites.length), STATION_FOLDS).map((fold, at) =>
    kinds.get(sites[at].kind) === 1 && sites.length > 2 ? STATION_FOLDS : fold,
  );
  const folds = Math.min(
    sites.length,
    STATION_FOLDS,
    Math.ceil((STATION_FOLDS * ENOUGH_STATIONS) / sites.length),
  );
  const examples = new Map<Pollutant, TrainingSet>();
  for (let fold = 0; fold < folds; fold++) {
    const others = sites.map((station, i) => (foldOf[i] === fold ? { ...station, lat: NaN } : station));
    const heldOut = sites.map(
      (station, i) => foldOf[i] === fold && Number.isFinite(station.lat + station.lon),
    );
    const rows = thinned(
      rowsWhere(time.length, (row) => heldOut[site[row]]),
      MOST_ROWS / folds,
    );
    const group = new Float32Array(takeRows(site, rows));
    const byPollutant = featuresAt(rereadPollutants(network, { ...stations, sites: others }, SMALL_NETWORK), {
      time: takeRows(time, rows),
      lat: new Float64Array(group).map((own) => sites[own].lat),
      lon: new Float64Array(group).map((own) => sites[own].lon),
      roadside: group.map((own) => Number(sites[own].kind === 'roadside')),
    });
    for (const [pollutant, features] of byPollutant) {
      const column = values[pollutant];
      if (!column) continue;
      const measured = takeRows(column, rows);
      const { grid, filled } = network.pollutants[pollutant]!.field;
      const columnOf = sites.map(({ id }) => grid.ids.indexOf(id));
      const steadied = measured.map(
        (_, row) => filled[slotOf(grid, features.table.hour[row]) * grid.ids.length + columnOf[group[row]]],
      );
      const found = examples.get(pollutant) ?? { from: 'stations', batches: [], independent: 0 };
      found.batches.push({ ...features, measured, steadied, group });
      found.independent += new Set(group.filter((_, row) => !Number.isNaN(measured[row]))).size;
      examples.set(pollutant, found);
    }
    progress((fold + 1) / folds);
  }
  return examples;
}

/** A row in an hour without readings would teach the forecast's error, which is known apart. */
export const usableRows = ({ measured, table }: TrainingBatch): Uint32Array =>
  rowsWhere(measured.length, (row) => Number.isFinite(measured[row]) && !table.gapSpread[row]);

export const rowCount = (batches: readonly TrainingBatch[]): number =>
  sum(batches, (batch) => usableRows(batch).length);
