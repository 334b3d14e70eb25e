import type { ReactNode } from 'react';
import { note } from '../../../core/messages';
import { useJob } from '../../jobs/use-job';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { JobStatus } from '../../ui/job-status';
import { recordAll } from '../changes/record';
import { importWorker } from '../worker';
import { sensorText as text } from './text';

/** Applies in one step every co-location that is still unused. Other methods need the analyst's judgement. */
export function CalibrateAll(): ReactNode {
  const [t, { imports, edits, zone }] = [useText(), useStudy()];
  const job = useJob(importWorker, 'unusedColocations', { imports, edits, zone });
  const found = job.data;
  if (!found?.length) return <JobStatus job={job} label={t(text.fitting)} />;
  const count = new Set(found.map(({ sensor }) => sensor)).size;
  const apply = (): void => recordAll(found, note(text.calibratedAll, { count }));
  return (
    <Callout
      actions={
        <Button look="primary" onClick={apply}>
          {t(text.calibrateAll)}
        </Button>
      }
    >
      {t(text.colocated, { count })}
    </Callout>
  );
}
