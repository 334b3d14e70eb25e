import type { SketchJobs } from '../../workers/sketch';
import { WorkerClient } from '../jobs/worker-client';

export const sketchWorker = new WorkerClient<SketchJobs>(
  'sketch',
  () => new Worker(new URL('../../workers/sketch.ts', import.meta.url), { type: 'module' }),
);
