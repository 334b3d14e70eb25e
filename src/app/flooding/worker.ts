import type { FloodJobs } from '../../workers/flood';
import { WorkerClient } from '../jobs/worker-client';

const spawn = (): Worker =>
  new Worker(new URL('../../workers/flood.ts', import.meta.url), { type: 'module' });

// Two threads, so that posts are ranked while a big scene is segmented, and cancelling one spares the other.
export const sceneWorker = new WorkerClient<FloodJobs>('scenes', spawn);
export const postWorker = new WorkerClient<FloodJobs>('posts', spawn);
