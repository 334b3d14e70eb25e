import type { RoutingJobs } from '../../workers/routing';
import { WorkerClient } from '../jobs/worker-client';

export const routingWorker = new WorkerClient<RoutingJobs>(
  'routing',
  () => new Worker(new URL('../../workers/routing.ts', import.meta.url), { type: 'module' }),
);
