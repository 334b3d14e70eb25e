import { median } from 'd3';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Station } from '../../core/readings';
import { rowsWhere, takeRows } from '../../core/rows';
import type { AirData } from '../data';
import { gainOf, isCalibrated, type Gains } from '../learner/gains';
import { thinned } from '../learner/training-set';
import { gridOf, hourAt, slotOf } from './grid';
import { fitPollutantField, type StationNetwork } from './network';

/** Where stations miss most of the walks' hours, the walks' hourly mean becomes one more station in those hours. */
export function withWalksAsStation(
  network: StationNetwork,
  { stations, traces }: AirData,
  gainsOf: (pollutant: Pollutant) => Gains | undefined,
): StationNetwork {
  const { frame } = network;
  let { pollutants } = network;
  for (const pollutant of POLLUTANTS) {
    const [column, grid] = [traces.values[pollutant], pollutants[pollutant]?.field.grid];
    if (!column) continue;
    const known = rowsWhere(column.length, (row) => Number.isFinite(column[row] + traces.time[row]));
    const missed = grid
      ? takeRows(
          known,
          rowsWhere(known.length, (at) => slotOf(grid, hourAt(frame, traces.time[known[at]])) < 0),
        )
      : known;
    if (missed.length <= known.length / 2) continue;
    const [lat, lon] = [traces.lat, traces.lon].map(
      (axis) => median(takeRows(axis, thinned(missed, 5000))) ?? NaN,
    );
    const walks: Station = { id: '', name: '', kind: 'general', lat, lon };
    const count = stations.time.length;
    const [time, value] = [
      new Float64Array(count + missed.length),
      new Float32Array(count + missed.length).fill(NaN),
    ];
    const site = new Uint32Array(time.length).fill(stations.sites.length);
    site.set(stations.site);
    time.set(stations.time);
    time.set(takeRows(traces.time, missed), count);
    value.set(stations.values[pollutant] ?? []);
    // The hours that they do share with the stations say how high each sensor reads.
    const [gains, air] = [grid && gainsOf(pollutant), column.slice()];
    for (const trace of gains ? traces.traces : []) {
      const gain = isCalibrated(trace, pollutant) ? 1 : gainOf(gains!, trace.sensor);
      for (let row = trace.start; row < trace.end; row++) air[row] /= gain;
    }
    value.set(takeRows(air, missed), count);
    const joined = gridOf(frame, { sites: [...stations.sites, walks], site, time, value });
    if (joined)
      pollutants = {
        ...pollutants,
        [pollutant]: { ...fitPollutantField(frame, pollutant, joined), fromWalks: true },
      };
  }
  return pollutants === network.pollutants ? network : { ...network, pollutants };
}
