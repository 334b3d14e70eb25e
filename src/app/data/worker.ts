import type { ImportJobs } from '../../workers/import';
import { WorkerClient } from '../jobs/worker-client';

export const importWorker = new WorkerClient<ImportJobs>(
  'import',
  () => new Worker(new URL('../../workers/import.ts', import.meta.url), { type: 'module' }),
);
