import type { AirInputs } from '../../air';
import { POLLUTANTS } from '../../core/pollutants';
import { useStreetGraph } from '../streets/use-street-graph';
import { useStudy } from '../state/study';

/** What the open study's models learn from; undefined until the streets under its walks have loaded. */
export function useAirInputs(): AirInputs | undefined {
  const { stations, traces, zone } = useStudy();
  const walked = POLLUTANTS.some((pollutant) => traces.values[pollutant]);
  const streets = useStreetGraph(undefined, walked);
  return streets.running ? undefined : { stations, traces, zone, graph: streets.data };
}
