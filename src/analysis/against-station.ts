import { deviation, mean, sum } from 'd3';
import type { StationTable } from '../core/readings';
import { bucketBy } from './buckets';
import type { Selection } from './filter';

/** One trace's mean while one station was its nearest, in one hour, beside that station's reading. */
interface StationPair {
  trace: string;
  /** The station's id. */
  site: string;
  time: number;
  personal: number;
  station: number;
}

export interface AgainstStation {
  pairs: StationPair[];
  personalMean: number;
  stationMean: number;
  correlation: number;
}

export function againstStation(
  selection: Selection,
  stations: StationTable,
  readings: Float32Array,
  stationRows: Int32Array,
): AgainstStation {
  const { series, seriesOfRow } = selection.frame;
  const pairOf = (row: number): number =>
    stationRows[row] < 0 || Number.isNaN(readings[stationRows[row]])
      ? NaN
      : seriesOfRow[row] * readings.length + stationRows[row];
  const pairs = bucketBy(selection, pairOf).map(({ key, mean: personal }) => {
    const at = key % readings.length;
    const trace = series[Math.floor(key / readings.length)].id;
    return {
      trace,
      site: stations.sites[stations.site[at]].id,
      time: stations.time[at],
      personal,
      station: readings[at],
    };
  });
  const personal = pairs.map((pair) => pair.personal);
  const station = pairs.map((pair) => pair.station);
  const [personalMean = NaN, stationMean = NaN] = [mean(personal), mean(station)];
  const covariance =
    sum(pairs, (pair) => (pair.personal - personalMean) * (pair.station - stationMean)) / (pairs.length - 1);
  return {
    pairs,
    personalMean,
    stationMean,
    correlation: covariance / (deviation(personal)! * deviation(station)!),
  };
}
