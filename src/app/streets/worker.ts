import type { StreetJobs } from '../../workers/streets';
import { WorkerClient } from '../jobs/worker-client';

export const streetsWorker = new WorkerClient<StreetJobs>(
  'streets',
  () => new Worker(new URL('../../workers/streets.ts', import.meta.url), { type: 'module' }),
);
