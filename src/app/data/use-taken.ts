import type { Edit } from '../../core/measurements';
import type { ImportJobs } from '../../workers/import';
import { useJob } from '../jobs/use-job';
import type { ResultOf } from '../jobs/worker-client';
import { useStudy } from '../state/study';
import { importWorker } from './worker';

/** How many rows a trim or an exclusion would take, once that is counted. */
export function useTaken(edit: Edit | undefined): ResultOf<ImportJobs['rowsTaken']> | undefined {
  const { imports, edits } = useStudy();
  return useJob(importWorker, 'rowsTaken', edit && { imports, edits, edit }, { cache: false }).data;
}
