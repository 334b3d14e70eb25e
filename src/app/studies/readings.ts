import type { Edit, Import } from '../../core/measurements';
import { memoise } from '../../core/memo';
import type { Study } from '../../core/study';
import { zoneOf } from '../../measurements';
import { keyOf } from '../jobs/key';
import { queryClient } from '../jobs/query-client';
import type { OpenStudy } from '../state/study';
import { studyWorker } from './worker';

// An edit that leaves the measurements alone keeps the readings' identity, so nothing is computed again.
const readingsFor = memoise((imports: Import[]) =>
  memoise((edits: Edit[]) =>
    queryClient.fetchQuery({
      queryKey: ['readings', keyOf(imports), keyOf(edits)],
      queryFn: () => studyWorker.run('readings', { imports, edits }),
      gcTime: 0,
    }),
  ),
);

/** Has a worker apply the study's edits, ready for the views. */
export async function withReadings(opened: Omit<OpenStudy, 'shown'>): Promise<OpenStudy> {
  const study: Study = opened.study;
  const readings = await readingsFor(study.imports)(study.edits);
  return { ...opened, shown: { ...study, ...readings, zone: zoneOf(study) } };
}
