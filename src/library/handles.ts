// What stands behind the plain objects that callers hold.
import type { Measurements } from '../core/measurements';
import { say, type Note } from '../core/messages';
import { POLLUTANTS } from '../core/pollutants';
import { readingsOf } from '../measurements';
import type { StreetGraph } from '../streets';
import type { Campaign, Streets } from './types.js';

const campaigns = new WeakMap<Campaign, Measurements>();
const graphs = new WeakMap<Streets, StreetGraph>();

export const inEnglish = (notes: readonly (Note | undefined)[]): string[] =>
  notes.flatMap((said) => (said ? say(said, 'en') : []));

export function newCampaign(
  measurements: Measurements,
  notes: readonly string[],
  simulated: boolean,
): Campaign {
  const { zone, stations, traces, surveys } = readingsOf(measurements);
  const pollutants = POLLUTANTS.filter((name) =>
    [stations, traces, ...surveys].some(({ values }) => values[name]),
  );
  const campaign = Object.freeze({ zone, pollutants, notes, simulated });
  campaigns.set(campaign, measurements);
  return campaign;
}

export function measurementsOf(campaign: Campaign): Measurements {
  const measurements = campaigns.get(campaign);
  if (!measurements) throw new TypeError('Expected a campaign from `await readFiles(…)` or `calibrate(…)`.');
  return measurements;
}

export function newStreets(name: string, graph: StreetGraph): Streets {
  const streets = Object.freeze({ name });
  graphs.set(streets, graph);
  return streets;
}

export function graphIn(streets: Streets): StreetGraph {
  const graph = graphs.get(streets);
  if (!graph) throw new TypeError('Expected streets from `await readStreets(…)`.');
  return graph;
}
