import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { JobStatus } from '../ui/job-status';
import { floodText as text } from './text';
import type { Flood } from './use-flood';

/** Progress and cancel for each step of weighing the evidence, or why it stopped. */
export function FloodStatus({ flood }: { flood: Flood }): ReactNode {
  const t = useText();
  return (
    <>
      <JobStatus job={flood.evidence.simulation} label={t(text.simulating)} />
      <JobStatus job={flood.water} label={t(text.segmenting)} />
      <JobStatus job={flood.ranking} label={t(text.ranking)} />
    </>
  );
}
