import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { AirQueries } from '../estimate';
import { TIME_BANDS } from '../field/bands';
import { slotOf } from '../field/grid';
import type { StationNetwork, PollutantField } from '../field/network';
import { measuresExcess } from '../street/excess';
import { settingOf } from './setting';
import { surroundingsOf } from './surroundings';
import type { InputTable } from './table';
import { visitsOf, type Visit } from './visits';

export interface AirFeatures {
  source: PollutantField;
  visits: Visit[];
  table: InputTable;
}

/**
 * How far this pollutant's stations and weights would miss another pollutant here, judged against that one's
 * own network. Where the ozone stations understate NO₂, they overstate ozone.
 */
function writeOtherMiss(column: Float32Array, own: AirFeatures, other: AirFeatures): void {
  const { grid, filled } = other.source.field;
  const otherSites = new Map(grid.ids.map((id, site) => [id, site]));
  const shared = Int32Array.from(own.source.field.ids, (id) => otherSites.get(id) ?? -1);
  const ownGrid = own.source.field.grid;
  // An assumed excess already stands for the road, and the other pollutant's must not count it again.
  const shares = measuresExcess(ownGrid)
    ? own.table.roadShare
    : own.table.roadShare.map(() => ownGrid.roadside[0]);
  own.visits.forEach(({ start, end, stencil }) => {
    const first = slotOf(grid, own.table.hour[start]) * grid.ids.length;
    if (first < 0) return;
    let total = 0;
    let sum = 0;
    let excessTotal = 0;
    let excessSum = 0;
    for (let i = 0; i < stencil.sites.length; i++) {
      const site = shared[stencil.sites[i]];
      if (site < 0) continue;
      total += stencil.weights[i * TIME_BANDS];
      sum += stencil.weights[i * TIME_BANDS] * filled[first + site];
      excessTotal += stencil.excessWeights[i * TIME_BANDS];
      excessSum += stencil.excessWeights[i * TIME_BANDS] * filled[first + site];
    }
    for (let row = start; row < end; row++) {
      const here = other.table.general[row] + shares[row] * other.table.excess[row];
      column[row] = total * here - sum + shares[row] * (excessTotal * here - excessSum);
    }
  });
}

/** Everything that the stations, the clock and the streets say about each query. */
export function featuresAt(
  network: StationNetwork,
  queries: AirQueries,
  usualRoadShare = 0,
): Map<Pollutant, AirFeatures> {
  const setting = settingOf(network, queries, usualRoadShare);
  const byPollutant = new Map<Pollutant, AirFeatures>();
  for (const pollutant of POLLUTANTS) {
    const source = network.pollutants[pollutant];
    if (!source) continue;
    const visits = visitsOf(network.frame, source, setting);
    byPollutant.set(pollutant, {
      source,
      visits,
      table: surroundingsOf(pollutant, source.field, visits, setting),
    });
  }
  for (const own of byPollutant.values()) {
    const others = [...byPollutant.values()].filter((other) => other !== own && !other.source.fromSurvey);
    [own.table.firstOther, own.table.secondOther].forEach((column, turn) => {
      if (others[turn]) writeOtherMiss(column, own, others[turn]);
    });
  }
  return byPollutant;
}
