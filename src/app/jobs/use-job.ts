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
  /** While this is true, `data` may be an earlier result: see `keepAcross`. */
  running: boolean;
  cancelled: boolean;
  cancel: () => void;
  restart: () => void;
}

export interface JobOptions<Input> {
  /**
   * Inputs that change as the user drags or plays, and that nothing on the page labels the result with. While only
   * these change, the last result stays up, and none is cached. A change of any other input takes it down at once.
   */
  keepAcross?: readonly (keyof Input & string)[];
  /** False for inputs that are made anew each time a view opens, whose results could never be found again. */
  cache?: boolean;
}

/** How far each running job is, by key. It is apart from `Job` so that a tick redraws only the bar. */
export const useProgress = create<Record<string, number>>(() => ({}));

/** By key, and shared, because a job stops only once every caller has let go of it. */
const useCancelled = create<Record<string, boolean>>(() => ({}));

function jobKey(job: string, fields?: [string, unknown][]): string {
  return `${job}(${fields?.map(([field, value]) => `${field}=${keyOf(value)}`).join() ?? 'waiting'})`;
}

interface Answered<Input, Result> {
  data: Result;
  /** The `keepAcross` inputs as they were for `data`, to label it with. */
  asOf: Partial<Input>;
}

/**
 * The result of a worker's job for these inputs, computed once and shared by every caller. Pass undefined
 * while an input is not ready. The work stops when nobody wants it any more.
 */
export function useJob<Served extends Jobs, Name extends keyof Served & string>(
  client: WorkerClient<Served>,
  name: Name,
  input: InputOf<Served[Name]> | undefined,
  { keepAcross, cache = !keepAcross }: JobOptions<InputOf<Served[Name]>> = {},
): Job<ResultOf<Served[Name]>> & { asOf?: Partial<InputOf<Served[Name]>> } {
  type Input = InputOf<Served[Name]>;
  type Answer = Answered<Input, ResultOf<Served[Name]>>;
  const studyId = useStudy().id;
  const job = `${client.name}.${name}`;
  const fields = input && Object.entries(input as object);
  const key = jobKey(job, fields);
  const drifts = ([field]: [string, unknown]): boolean => keepAcross?.some((own) => own === field) ?? false;
  const subject = jobKey(`${studyId} ${job}`, keepAcross && fields?.filter((field) => !drifts(field)));
  const cancelled = useCancelled((keys) => keys[key] ?? false);
  const wanted = cancelled ? undefined : input;
  const run = (given: Input, signal: AbortSignal): Promise<Answer> =>
    client
      .run(name, given, { signal, onProgress: (done) => useProgress.setState({ [key]: done }) })
      .then((data) => ({ data, asOf: Object.fromEntries(fields!.filter(drifts)) as Partial<Input> }))
      .finally(() => useProgress.setState(({ [key]: _finished, ...others }) => others, true));
  const query = useQuery<Answer>({
    queryKey: [cancelled ? jobKey(job) : key],
    queryFn: wanted ? ({ signal }) => run(wanted, signal) : skipToken,
    meta: { studyId, subject },
    ...(!cache && { gcTime: 0 }),
    placeholderData: (previous, previousQuery) =>
      keepAcross && wanted && previousQuery?.meta?.subject === subject ? previous : undefined,
  });
  return {
    key,
    data: query.data?.data,
    asOf: query.data?.asOf,
    error: query.error,
    running: query.isFetching,
    cancelled,
    cancel: () => useCancelled.setState({ [key]: true }),
    restart: () => (cancelled ? useCancelled.setState({ [key]: false }) : void query.refetch()),
  };
}
