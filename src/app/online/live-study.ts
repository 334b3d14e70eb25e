import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Position } from '../../core/geo';
import { importOf } from '../../core/measurements';
import type { Note } from '../../core/messages';
import { MINUTE } from '../../core/time';
import { areaAround, TOKYO_STATION } from '../../live';
import { queryClient } from '../jobs/query-client';
import { useLocation } from '../state/location';
import { useOnStage, useParam } from '../state/params';
import { courseParam, endParams, LIVE_ID } from '../state/selection';
import { useOpenStudies, useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { siteQuery } from './addresses';
import { useOnline } from './consent';
import { liveWorker } from './worker';

const REFRESH_EVERY = 10 * MINUTE;

/** Stores what is new, so that the study reopens offline, and gives what went wrong. */
async function refresh(ownRelay: string, at: Position, signal: AbortSignal): Promise<Note[]> {
  const relay = ownRelay || (await queryClient.fetchQuery(siteQuery)).relay;
  const shown = useOpenStudies.getState().open[LIVE_ID]?.study;
  const stations = shown?.imports[0]?.files[0].stations;
  const earlier = shown?.live && stations && { stations, live: shown.live };
  const request = { now: Date.now(), at, relay, earlier };
  const { air, zone, failures } = await liveWorker.run('update', request, { signal });
  if (air && useOpenStudies.getState().open[LIVE_ID]) {
    const imports = [importOf(air.live.source, { stations: air.stations })];
    await editStudy((study) => ({ ...study, imports, zone, live: air.live }), LIVE_ID);
  }
  return failures;
}

/** Where live air is wanted: on the trip, or else where the device is, or else where it was last read. */
export function useLivePlace(): Position {
  const [from] = useParam(endParams.from);
  const [to] = useParam(endParams.to);
  const [course] = useParam(courseParam);
  const { at } = useLocation();
  const area = useStudy().live?.area;
  const elsewhere = area && areaAround(TOKYO_STATION, area) === area ? undefined : area;
  const start = course ? { lat: course[0][1], lon: course[0][0] } : from;
  return start ?? at ?? to ?? elsewhere ?? TOKYO_STATION;
}

/** Whether the live air at hand was read for another area than the one that is wanted. */
export function useIsElsewhere(): boolean {
  const area = useStudy().live?.area ?? areaAround(TOKYO_STATION);
  return areaAround(useLivePlace(), area) !== area;
}

/** Keeps live air up to date while it is open and live data is on. Its data is the last attempt's failures. */
export function useLiveRefresh(): UseQueryResult<Note[]> {
  const { live, relay } = useOnline();
  const study = useStudy();
  const at = useLivePlace();
  const on = useOnStage() && study.id === LIVE_ID && live;
  return useQuery({
    queryKey: ['live', on, relay, areaAround(at, study.live?.area)],
    queryFn: ({ signal }) => refresh(relay, at, signal),
    enabled: on,
    staleTime: MINUTE,
    refetchInterval: REFRESH_EVERY,
    refetchOnReconnect: 'always',
    refetchOnWindowFocus: true,
    gcTime: 0,
  });
}
