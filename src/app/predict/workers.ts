import type { EvaluationJobs } from '../../workers/evaluation';
import { WorkerClient } from '../jobs/worker-client';

const spawn = (): Worker =>
  new Worker(new URL('../../workers/evaluation.ts', import.meta.url), { type: 'module' });

/** Each trains half of the folds. */
export const trainers = [1, 2].map((number) => new WorkerClient<EvaluationJobs>(`trainer-${number}`, spawn));

/** It stays free to answer a click while the others train. */
export const scorer = new WorkerClient<EvaluationJobs>('scorer', spawn);
