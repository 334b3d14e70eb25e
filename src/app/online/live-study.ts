import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { importOf } from '../../core/measurements';
import type { Note } from '../../core/messages';
import { MINUTE } from '../../core/time';
import { queryClient } from '../jobs/query-client';
import { LIVE_ID } from '../state/selection';
import { useOpenStudies, useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { siteQuery } from './addresses';
import { useOnline } from './consent';
import { liveWorker } from './worker';

const REFRESH_EVERY = 10 * MINUTE;

/** Stores what is new, so that the study reopens offline, and gives what went wrong. */
async function refresh(ownRelay: string, signal: AbortSignal): Promise<Note[]> {
  const relay = ownRelay || (await queryClient.fetchQuery(siteQuery)).relay;
  const shown = useOpenStudies.getState().open[LIVE_ID]?.study;
  const stations = shown?.imports[0]?.files[0].stations;
  const earlier = shown?.live && stations && { stations, live: shown.live };
  const { air, failures } = await liveWorker.run('update', { now: Date.now(), relay, earlier }, { signal });
  if (air && useOpenStudies.getState().open[LIVE_ID]) {
    const imports = [importOf(air.live.source, { stations: air.stations })];
    await editStudy((study) => ({ ...study, imports, live: air.live }), LIVE_ID);
  }
  return failures;
}

/** Keeps Live Tokyo up to date while it is open and live data is on. Its data is the last attempt's failures. */
export function useLiveRefresh(): UseQueryResult<Note[]> {
  const { live, relay } = useOnline();
  const on = useStudy().id === LIVE_ID && live;
  return useQuery({
    queryKey: ['live', on, relay],
    queryFn: ({ signal }) => refresh(relay, signal),
    enabled: on,
    staleTime: MINUTE,
    refetchInterval: REFRESH_EVERY,
    refetchOnReconnect: 'always',
    gcTime: 0,
  });
}
