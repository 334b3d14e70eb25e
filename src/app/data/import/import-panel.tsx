import { FilePlus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { note, type Note } from '../../../core/messages';
import { someNames } from '../../../core/names';
import { explain } from '../../../core/problem';
import { formatsText, stemOf, type SortedFiles, type Source } from '../../../formats';
import type { Reading } from '../../../workers/import';
import { useJob } from '../../jobs/use-job';
import { useText } from '../../state/preferences';
import { openView } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Button, FileButton } from '../../ui/button';
import { Callout, Notes } from '../../ui/callout';
import { Headline, Section } from '../../ui/content';
import { JobStatus, ProgressBar } from '../../ui/job-status';
import { toastFailure } from '../../ui/toast';
import { usePeriod } from '../use-summary';
import { importWorker } from '../worker';
import { rememberAnswers, useAnswers } from './answers';
import { commitImport, measurementsOf, onlyReplaces } from './commit';
import { Destination } from './destination';
import { DroppedList } from './dropped-list';
import { Failure } from './failure';
import { handOn } from './hand-on';
import { Overview } from './overview';
import { addPending, discardPending, keepPending, usePending } from './pending';
import { EarlierAnswers, openQuestions, QuestionCard } from './questions';
import { TablePreview } from './table-preview';
import { importText as text, withoutOption } from './text';
import { fileNamed } from './waiting';

const MOST_PREVIEWS = 30;
/** Every study's plain tables are called this, so it would not tell one study from another. */
const PLAIN_STEM = /^(stations|traces)$/i;

/** These change what confirming does, so they come before the button. */
const isWeighty = ({ code }: Note): boolean =>
  [formatsText.readAgain, formatsText.nothingNew, formatsText.otherClock, formatsText.notReadings].some(
    (own) => own.code === code,
  );

/** Files that are all for other parts of the app need no preview, and go there at once. */
function useHandOnAtOnce(sorted: SortedFiles | undefined): void {
  const handed = useRef<SortedFiles>(undefined);
  useEffect(() => {
    if (!sorted || sorted.readings.length || handed.current === sorted) return;
    handed.current = sorted;
    void handOn(sorted).catch(toastFailure).finally(discardPending);
  }, [sorted]);
}

/** The files left for another study, with the lists that any stations among them may need. */
function deferredOf(files: Source[], { proposal, previews }: Reading): Source[] {
  const deferred = new Set(proposal?.deferred);
  const filesOf = (kind: string): Source[] =>
    previews
      .flatMap((own) => (own.kind === kind ? own.files : []))
      .flatMap((name) => fileNamed(files, name) ?? []);
  const lists =
    deferred.size && filesOf('stations').some(({ name }) => deferred.has(name)) ? filesOf('list') : [];
  return files.filter((file) => deferred.has(file.name) || lists.includes(file));
}

/** Shows what the dropped files would add, and adds it only when asked. */
export function ImportPanel(): ReactNode {
  const [t, study] = [useText(), useStudy()];
  const { dropped, leftOut, byPreview, target, together, name: typedName } = usePending();
  const { remembered } = useAnswers();
  const [saving, setSaving] = useState(false);
  const sorting = useJob(importWorker, 'sort', { dropped }, { cache: false });
  const sorted = sorting.running ? undefined : sorting.data;
  useHandOnAtOnce(sorted);

  const into = study.origin === 'own' && target !== 'new' ? measurementsOf(study) : undefined;
  const input = sorted?.readings.length
    ? { files: sorted.readings, byPreview, remembered, into, onlyIfNear: !target, oneClock: !together }
    : undefined;
  // Saving changes the study, which must not start the reading again.
  const reading = useJob(importWorker, 'read', saving ? undefined : input, {
    keepAcross: ['byPreview', 'remembered', 'into', 'onlyIfNear', 'oneClock'],
  });
  const {
    previews = [],
    proposal,
    problem = sorting.error ? explain(sorting.error) : undefined,
  } = reading.data ?? {};
  const period = usePeriod(proposal?.zone, proposal?.summary);
  const firstRead = proposal?.added.files.find(({ stations, traces }) => (stations ?? traces)?.time.length);
  const stem = stemOf((firstRead ?? dropped[0]).name.split('/')[0]);
  const name = typedName ?? (period && PLAIN_STEM.test(stem) ? period : stem);
  const others = Object.values(sorted?.others ?? {}).flat().length;
  const adds = proposal && !proposal.nothingNew;

  const save = async (): Promise<void> => {
    if (!input || !sorted || !reading.data) return;
    setSaving(true);
    const deferred = deferredOf(sorted.readings, reading.data);
    if (adds) await commitImport(proposal, input, name.trim() || t(text.untitled));
    rememberAnswers(previews, byPreview);
    if (adds && !proposal.merged && proposal.summary.bounds) openView('explore');
    await handOn(sorted).catch(toastFailure);
    keepPending(deferred);
    if (deferred.length) openView('data');
  };
  const start = (): void =>
    void save()
      .catch(toastFailure)
      .finally(() => setSaving(false));

  if (saving || sorted?.readings.length === 0) return <ProgressBar label={t(text.saving)} />;
  const questions = openQuestions(previews, problem);
  const held = questions.length ? note(text.questions, { count: questions.length }) : text.notRead;
  const title = adds ? text.ready : proposal ? text.nothingNew : problem ? held : text.reading;
  const waits = ({ params }: Note): boolean => !!proposal?.deferred.some((file) => file === params?.file);
  const told =
    proposal?.notes.filter(({ code }) => code !== formatsText.answeredBefore.code).map(withoutOption) ?? [];
  const notes = told.filter((said) => !isWeighty(said) && !waits(said));
  return (
    <>
      <Headline title={t(title)}>
        {adds && period
          ? `${period} · ${proposal.zone}`
          : t(questions.length ? text.whyAsked : text.nothingChanged)}
      </Headline>
      {!sorting.error && (
        <JobStatus job={{ ...(sorted ? reading : sorting), data: undefined }} label={t(text.reading)} />
      )}
      {questions.slice(0, MOST_PREVIEWS).map((question) => (
        <QuestionCard key={question.preview.key + t(question.asked)} {...question} />
      ))}
      {problem && (
        <Failure problem={problem} asked={questions.some(({ cause }) => cause.code === problem.code)} />
      )}
      {adds && <Overview summary={proposal.summary} />}
      {adds && proposal.merged && <p className="soft">{t(text.withHeld)}</p>}
      {told.filter(isWeighty).map((said) => (
        <Callout key={t(said)}>{t(said)}</Callout>
      ))}
      <EarlierAnswers previews={previews} />
      {leftOut.length > 0 && <p className="soft">{t(note(text.leftOut, { names: someNames(leftOut) }))}</p>}
      {proposal && <Destination proposal={proposal} name={name} />}
      {adds && others > 0 && <p className="soft">{t(note(text.alsoOthers, { count: others }))}</p>}
      <div className="row">
        {adds && (
          <Button look="primary" disabled={reading.running} onClick={start}>
            {t(
              !proposal.merged ? text.create : onlyReplaces(proposal.added, study) ? text.replace : text.add,
            )}
          </Button>
        )}
        {!adds && reading.data && (others > 0 || !!proposal?.deferred.length) && (
          <Button onClick={start}>
            {t(proposal?.deferred.length ? text.goOn : note(text.onlyOthers, { count: others }))}
          </Button>
        )}
        <FileButton icon={FilePlus} onFiles={addPending}>
          {t(text.addFiles)}
        </FileButton>
        <Button look="quiet" onClick={discardPending}>
          {t(text.discard)}
        </Button>
      </div>
      {notes.length > 0 && (
        <Section title={t(text.notes)}>
          <Notes notes={notes} />
        </Section>
      )}
      {previews.slice(0, MOST_PREVIEWS).map((preview, at) => (
        <TablePreview
          key={preview.key}
          preview={preview}
          startOpen={previews.length <= 2 || (!!problem && !questions.length && at === previews.length - 1)}
        />
      ))}
      <DroppedList />
    </>
  );
}
