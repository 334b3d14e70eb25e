import type { StudyJobs } from '../../workers/study';
import { WorkerClient } from '../jobs/worker-client';

export const studyWorker = new WorkerClient<StudyJobs>(
  'study',
  () => new Worker(new URL('../../workers/study.ts', import.meta.url), { type: 'module' }),
);
