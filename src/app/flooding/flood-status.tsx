import type { ReactNode } from 'react';
import { setParam } from '../state/params';
import { useText } from '../state/preferences';
import { openView } from '../state/selection';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { JobStatus } from '../ui/job-status';
import { floodTabParam, sceneParam } from './params';
import { floodText as text } from './text';
import type { Flood } from './use-flood';

function showScene(name: string): void {
  openView('flood');
  setParam(floodTabParam, 'satellite');
  setParam(sceneParam, name);
}

export function QuestionNotice({ scene }: { scene: string }): ReactNode {
  const t = useText();
  return (
    <Callout tone="warn" actions={<Button onClick={() => showScene(scene)}>{t(text.answer)}</Button>}>
      {t(text.unanswered, { scene })}
    </Callout>
  );
}

/** Progress and cancel for each step of weighing the evidence, or why it stopped. */
export function FloodStatus({ flood }: { flood: Flood }): ReactNode {
  const t = useText();
  const question = flood.water.data?.questions[0];
  return (
    <>
      {question && <QuestionNotice scene={question.scene} />}
      <JobStatus job={flood.evidence.simulation} label={t(text.simulating)} />
      <JobStatus job={flood.water} label={t(text.segmenting)} />
      <JobStatus job={flood.ranking} label={t(text.ranking)} />
    </>
  );
}
