import { skipToken, useQuery } from '@tanstack/react-query';
import type { Direction, Suggestion } from '../../../routing';
import type { StreetGraph } from '../../../streets';
import type { StreetSource } from '../../../workers/street-source';
import { keyOf } from '../../jobs/key';
import { useStreetSource } from '../../streets/use-street-source';
import { streetsWorker } from '../../streets/worker';
import { routingWorker } from '../worker';

type Way = Pick<Suggestion, 'legs' | 'line'>;

/** A route's directions, with the landmarks that the map has at its corners. */
export async function directionsFor(
  graph: StreetGraph,
  { legs, line }: Way,
  source?: StreetSource,
): Promise<Direction[]> {
  const places = source && (await streetsWorker.run('landmarks', { source, line }));
  return routingWorker.run('directions', { graph, legs, places });
}

export function useDirections(graph?: StreetGraph, route?: Way): Direction[] | undefined {
  const { source } = useStreetSource();
  return useQuery({
    queryKey: ['directions', ...[graph, route?.legs, source].map(keyOf)],
    queryFn: graph && route ? () => directionsFor(graph, route, source) : skipToken,
    gcTime: 0,
  }).data;
}
