import type { ReactNode } from 'react';
import type { Trace } from '../../../core/readings';
import { useJob } from '../../jobs/use-job';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Section } from '../../ui/content';
import { JobStatus } from '../../ui/job-status';
import { ItemHead } from '../item-head';
import { RemoveButton } from '../lists/row';
import { importWorker } from '../worker';
import { AssignSensor } from './assign-sensor';
import { trimOf, useTraceDetails } from './details';
import { traceText as text } from './text';
import { TrimEnds } from './trim-ends';

export function TracePage({ trace }: { trace: Trace }): ReactNode {
  const [t, { imports, edits }, detailsOf] = [useText(), useStudy(), useTraceDetails()];
  const { id } = trace;
  const job = useJob(importWorker, 'rawTrace', { imports, edits, trace: id }, { keepAcross: ['edits'] });
  const trim = trimOf(edits, id);
  return (
    <>
      <ItemHead
        back={t(text.all)}
        title={id}
        action={<RemoveButton name={id} edit={{ kind: 'remove', what: 'trace', ids: [id] }} />}
      >
        {detailsOf(trace).join(' · ')}
      </ItemHead>
      <Section title={t(text.trim)}>
        <p className="soft">{t(text.aboutTrim)}</p>
        <JobStatus job={job} label={t(text.drawing)} />
        {job.data && <TrimEnds key={`${trim.head} ${trim.tail}`} id={id} raw={job.data} applied={trim} />}
      </Section>
      <Section title={t(text.sensor)}>
        <p className="soft">{t(text.aboutSensor)}</p>
        <AssignSensor traces={[trace]} />
      </Section>
    </>
  );
}
