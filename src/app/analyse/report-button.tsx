import { FileText } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Question } from '../../analysis';
import type { ReportJobs } from '../../workers/report';
import { useJob } from '../jobs/use-job';
import { WorkerClient } from '../jobs/worker-client';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { useStreetGraph } from '../streets/use-street-graph';
import { isTiled, useStreetSource } from '../streets/use-street-source';
import { studyName } from '../studies/text';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { JobStatus } from '../ui/job-status';
import { analyseText as text } from './text';

const reportWorker = new WorkerClient<ReportJobs>(
  'report',
  () => new Worker(new URL('../../workers/report.ts', import.meta.url), { type: 'module' }),
);

interface WritingProps {
  question: Question;
  now: number;
  onEnd: (nothing: undefined) => void;
}

function Writing({ question, now, onEnd }: WritingProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const study = useStudy();
  const { source } = useStreetSource();
  const streets = useStreetGraph(undefined, study.traces.time.length > 0);
  const { imports, edits, sensors, flags, surveys, routes } = study;
  const sketch = source?.kind === 'study' && source.sketch;
  const request = {
    ...question,
    imports,
    edits,
    sensors,
    flags,
    surveys,
    routes,
    language,
    now,
    name: t(studyName(study)),
    simulated: study.origin === 'simulated',
    graph: streets.data,
    streetsFrom: sketch ? 'sketch' : source && isTiled(source) ? 'tiles' : 'file',
  } as const;
  const job = useJob(reportWorker, 'report', streets.running ? undefined : request, { cache: false });
  const [page, cancelled, file] = [job.data, job.cancelled, `report-${question.choice.column}.html`];
  useEffect(() => {
    if (page) download(file, new Blob([page], { type: 'text/html' }));
    if (page || cancelled) onEnd(undefined);
  }, [page, cancelled, file, onEnd]);
  return (
    <div className="report-status">
      <JobStatus job={streets.running ? streets : job} label={t(text.writing)} />
    </div>
  );
}

/** Saves the report of the readings that are selected when it is pressed. */
export function ReportButton({ question, disabled }: { question: Question; disabled: boolean }): ReactNode {
  const t = useText();
  const [order, setOrder] = useState<Omit<WritingProps, 'onEnd'>>();
  return (
    <>
      <Button icon={FileText} disabled={disabled} onClick={() => setOrder({ question, now: Date.now() })}>
        {t(text.report)}
      </Button>
      {order && <Writing {...order} onEnd={setOrder} />}
    </>
  );
}
