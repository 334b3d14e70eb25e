import type { Hazard } from '../../core/hazard';
import { readHazards } from '../../formats';
import { markSimulated } from '../output';
import { readText } from '../paths';

export async function hazardsAt(path: string | undefined, cause: Hazard['cause']): Promise<Hazard[]> {
  if (!path) return [];
  const { hazards, simulated } = readHazards(await readText(path), { path, cause });
  if (simulated) markSimulated();
  return hazards;
}
