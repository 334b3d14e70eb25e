import type { LifelogJobs } from '../../workers/lifelog';
import { WorkerClient } from '../jobs/worker-client';

const spawn = (): Worker =>
  new Worker(new URL('../../workers/lifelog.ts', import.meta.url), { type: 'module' });

/** For what is quick, so that the day's story never waits for its photos. */
export const dayWorker = new WorkerClient<LifelogJobs>('lifelog-day', spawn);
export const photoWorker = new WorkerClient<LifelogJobs>('lifelog-photos', spawn);
export const photoImportWorker = new WorkerClient<LifelogJobs>('lifelog-import', spawn);
