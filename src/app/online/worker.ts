import type { LiveJobs } from '../../workers/live';
import { WorkerClient } from '../jobs/worker-client';

export const liveWorker = new WorkerClient<LiveJobs>(
  'live',
  () => new Worker(new URL('../../workers/live.ts', import.meta.url), { type: 'module' }),
);
