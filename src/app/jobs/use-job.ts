import { skipToken, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Jobs } from '../../workers/serve';
import { useStudy } from '../state/study';
import { keyOf } from './key';
import type { InputOf, ResultOf, WorkerClient } from './worker-client';

export interface Job<Result = unknown> {
  /** Names this job with these inputs. */
  key: string;
  data: Result | undefined;
  error: Error | null;
  /** While this is true, `data` may be the result for earlier inputs. */
  running: boolean;
  cancelled: boolean;
  cancel: () => void;
  restart: () => void;
}

export interface JobOptions {
  /** For inputs that change as the user drags or plays: show the last result meanwhile, and cache none. */
  keepPrevious?: boolean;
  /** False for inputs that are made anew each time a view opens, whose results could never be found again. */
  cache?: boolean;
}

/** How far each running job is, by key. It is apart from `Job` so that a tick redraws only the bar. */
export const useProgress = create<Record<string, number>>(() => ({}));

/** By key, and shared, because a job stops only once every caller has let go of it. */
const useCancelled = create<Record<string, boolean>>(() => ({}));

function jobKey(job: string, input: object | undefined): string {
  const fields = input && Object.entries(input).map(([field, value]) => `${field}=${keyOf(value)}`);
  return `${job}(${fields?.join() ?? 'waiting'})`;
}

/**
 * The result of a worker's job for these inputs, computed once and shared by every caller. Pass undefined
 * while an input is not ready. The work stops when nobody wants it any more.
 */
export function useJob<Served extends Jobs, Name extends keyof Served & string>(
  client: WorkerClient<Served>,
  name: Name,
  input: InputOf<Served[Name]> | undefined,
  { keepPrevious, cache = !keepPrevious }: JobOptions = {},
): Job<ResultOf<Served[Name]>> {
  const studyId = useStudy().id;
  const job = `${client.name}.${name}`;
  const key = jobKey(job, input as object | undefined);
  const cancelled = useCancelled((keys) => keys[key] ?? false);
  const wanted = cancelled ? undefined : input;
  const run = (given: InputOf<Served[Name]>, signal: AbortSignal): Promise<ResultOf<Served[Name]>> =>
    client
      .run(name, given, { signal, onProgress: (done) => useProgress.setState({ [key]: done }) })
      .finally(() => useProgress.setState(({ [key]: _finished, ...others }) => others, true));
  const query = useQuery<ResultOf<Served[Name]>>({
    queryKey: [cancelled ? jobKey(job, undefined) : key],
    queryFn: wanted ? ({ signal }) => run(wanted, signal) : skipToken,
    meta: { studyId },
    ...(!cache && { gcTime: 0 }),
    placeholderData: (previous, previousQuery) =>
      keepPrevious && wanted && previousQuery?.meta?.studyId === studyId ? (previous as never) : undefined,
  });
  return {
    key,
    data: query.data,
    error: query.error,
    running: query.isFetching,
    cancelled,
    cancel: () => useCancelled.setState({ [key]: true }),
    restart: () => (cancelled ? useCancelled.setState({ [key]: false }) : void query.refetch()),
  };
}
