import { mean } from 'd3';
import type { Observations, StationTable, TraceTable } from '../core/readings';
import { bucketBy, type Bucket } from './buckets';
import { columnOf, type ColumnChoice } from './columns';
import { select } from './filter';
import { frameOf } from './frame';
import { backgroundOf } from './station-rows';
import { isOnFoot, walksBetween, type Walk } from './walks';

export interface Day {
  walks: Walk[];
  /** False if any sensor stood still or went faster than a walker. */
  onFoot: boolean;
  /** The mean of the walks, and of the general stations at the same times. */
  breathed: number;
  background: number;
  /** Every station reading of the day. */
  stationValues: Float32Array;
}

export function dayOf(
  { stations, traces }: Observations,
  choice: ColumnChoice,
  span: readonly number[],
): Day {
  const walks = walksBetween(traces, columnOf(traces, choice), span);
  const readings = columnOf(stations, choice);
  const backgroundAt = backgroundOf(stations, readings);
  const measured = walks.filter(({ exposure }) => !Number.isNaN(exposure.mean));
  return {
    walks,
    onFoot: walks.every(isOnFoot),
    breathed: mean(measured, ({ exposure }) => exposure.mean) ?? NaN,
    background:
      mean(measured, ({ start, end }) => mean(traces.time.subarray(start, end), backgroundAt)) ?? NaN,
    stationValues: readings.filter((_, row) => stations.time[row] >= span[0] && stations.time[row] < span[1]),
  };
}

/** The mean of each local day: of the stations, or of the traces where no station measured this. */
export function dailyMeans({ stations, traces, zone }: Observations, choice: ColumnChoice): Bucket[] {
  const meansOf = (table: StationTable | TraceTable): Bucket[] => {
    const frame = frameOf(table, zone);
    return bucketBy(select(frame, columnOf(table, choice), {}), (row) => frame.day[row], frame.hourEnd);
  };
  const ofStations = meansOf(stations);
  return ofStations.length ? ofStations : meansOf(traces);
}
