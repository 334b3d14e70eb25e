import type { AirJobs } from '../../workers/air';
import { WorkerClient } from '../jobs/worker-client';

export const airWorker = new WorkerClient<AirJobs>(
  'air',
  () => new Worker(new URL('../../workers/air.ts', import.meta.url), { type: 'module' }),
);
