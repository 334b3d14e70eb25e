import { saysSimulated } from '../../core/csv';
import { boundsOf, boundsOfPositions, widen, within } from '../../core/geo';
import { Problem } from '../../core/problem';
import type { Batch } from '../table/batch';
import { text } from '../text';
import type { Observations } from './assemble';
import { positionsOf } from './settle';

const REGION_METRES = 100_000;

/** Whether the batches are of a study's region. Where either has no position, nothing speaks against it. */
export function isNear(batches: readonly Batch[], { stations, traces }: Observations): boolean {
  const ofStations = boundsOfPositions(stations.sites);
  const regions = [ofStations, boundsOf(traces.lat, traces.lon)].flatMap((bounds) =>
    bounds ? [widen(bounds, REGION_METRES)] : [],
  );
  const positions = batches.flatMap(positionsOf).filter((position) => !!position);
  if (!regions.length || !positions.length) return true;
  return positions.some(({ lat, lon }) => regions.some((region) => within(region, lat, lon)));
}

/** Whether the batches are exports of simulated data, which say so in a column. The column is taken out. */
export function takeSimulatedMark(batches: readonly Batch[]): boolean {
  const isMarked = ({ rows }: Batch): boolean => !!rows.tags?.simulated?.words.some(saysSimulated);
  const marked = batches.find(isMarked);
  if (!marked) return false;
  const isWhollyMarked = ({ rows }: Batch): boolean => {
    const { words = [], index } = rows.tags?.simulated ?? {};
    return !!index && !index.includes(0) && words.slice(1).every(saysSimulated);
  };
  if (!batches.every(isWhollyMarked)) throw new Problem(text.mixesSimulated, { file: marked.file });
  for (const { rows } of batches) delete rows.tags?.simulated;
  return true;
}
