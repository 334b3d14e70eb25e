import type { ReactNode } from 'react';
import { explain } from '../../core/problem';
import { useProgress, type Job } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { Button } from './button';
import { Callout } from './callout';
import { uiText } from './text';

interface ProgressBarProps {
  label: string;
  /** From 0 to 1; absent while unknown. */
  done?: number;
  onCancel?: () => void;
}

export function ProgressBar({ label, done, onCancel }: ProgressBarProps): ReactNode {
  const t = useText();
  return (
    <div className="progress">
      <label>
        <span className="soft">{label}</span>
        <progress value={done ?? 0} />
      </label>
      {onCancel && <Button onClick={onCancel}>{t(uiText.cancel)}</Button>}
    </div>
  );
}

/** A job's progress with its cancel button, or why it has no result. Nothing once there is one. */
export function JobStatus({ job, label }: { job: Job; label: string }): ReactNode {
  const t = useText();
  const done = useProgress((progress) => progress[job.key]);
  if (job.running)
    return job.data === undefined && <ProgressBar label={label} done={done} onCancel={job.cancel} />;
  if (job.error) return <Callout tone="error">{t(explain(job.error))}</Callout>;
  if (!job.cancelled) return null;
  return (
    <Callout actions={<Button onClick={job.restart}>{t(uiText.restart)}</Button>}>
      {t(uiText.cancelled)}
    </Callout>
  );
}
