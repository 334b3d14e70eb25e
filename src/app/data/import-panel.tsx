import { FilePlus, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { note } from '../../core/messages';
import type { SortedFiles } from '../../formats/sort-files';
import { stemOf, type Source } from '../../formats/source';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { openView } from '../state/selection';
import { useStudy } from '../state/study';
import { Button, FileButton, IconButton } from '../ui/button';
import { Callout, Notes } from '../ui/callout';
import { Disclosure, Headline, Section } from '../ui/content';
import { Segmented, TextField } from '../ui/fields';
import { JobStatus, ProgressBar } from '../ui/job-status';
import { toast, toastFailure } from '../ui/toast';
import { commitImport, measurementsOf } from './commit';
import { handOn } from './hand-on';
import { Overview, usePeriod } from './overview';
import { addPending, discardPending, usePending } from './pending';
import { TablePreview } from './table-preview';
import { dataText as text } from './text';
import { importWorker } from './worker';

const MOST_LISTED = 30;
/** Every study's plain tables are called this, so it would not tell one study from another. */
const PLAIN_STEM = /^(stations|traces)$/i;

/** A message names the option that cures it, where this view has a field. */
const COMMAND_OPTION = / ?[(（]--[\w-]+[)）]/;

function DroppedList({ dropped }: { dropped: Source[] }): ReactNode {
  const t = useText();
  const remove = (file: Source): void =>
    usePending.setState({ dropped: dropped.filter((other) => other !== file) });
  return (
    <Disclosure title={t(note(text.files, { count: dropped.length }))}>
      <ul className="dropped">
        {dropped.slice(0, MOST_LISTED).map((file) => (
          <li key={file.name}>
            {file.name}
            <IconButton
              icon={X}
              label={t(note(text.remove, { name: file.name }))}
              onClick={() => remove(file)}
            />
          </li>
        ))}
        {dropped.length > MOST_LISTED && <li>…</li>}
      </ul>
    </Disclosure>
  );
}

/** Files that are all for other parts of the app need no preview, and go there at once. */
function useHandOnAtOnce(sorted: SortedFiles | undefined): void {
  const handed = useRef<SortedFiles>(undefined);
  useEffect(() => {
    if (!sorted || sorted.readings.length || handed.current === sorted) return;
    handed.current = sorted;
    void handOn(sorted.others).catch(toastFailure).finally(discardPending);
  }, [sorted]);
}

/** Shows what the dropped files would add, and adds it only when asked. */
export function ImportPanel(): ReactNode {
  const [t, study] = [useText(), useStudy()];
  const { dropped, byPreview, target } = usePending();
  const [typedName, setTypedName] = useState<string>();
  const [saving, setSaving] = useState(false);
  const sorting = useJob(importWorker, 'sort', { dropped }, { cache: false });
  const sorted = sorting.running ? undefined : sorting.data;
  useHandOnAtOnce(sorted);

  const isOwn = study.origin === 'own';
  const into = isOwn && target !== 'new' ? measurementsOf(study) : undefined;
  const input = sorted?.readings.length
    ? { files: sorted.readings, byPreview, into, onlyIfNear: !target }
    : undefined;
  // Saving changes the study, which must not start the reading again.
  const reading = useJob(importWorker, 'read', saving ? undefined : input, {
    keepAcross: ['files', 'byPreview', 'into', 'onlyIfNear'],
  });
  const { previews = [], proposal: imported, problem } = reading.data ?? {};
  const summary = imported?.summary;
  const period = usePeriod(imported?.zone, summary);
  const stem = stemOf(dropped[0].name.split('/')[0]);
  const name = typedName ?? (period && PLAIN_STEM.test(stem) ? period : stem);
  const others = Object.values(sorted?.others ?? {}).flat().length;

  const save = async (): Promise<void> => {
    if (!input || !sorted) return;
    setSaving(true);
    if (imported) await commitImport(imported, input, name.trim() || t(text.untitled));
    if (imported)
      toast(
        note(imported.merged ? text.added : text.created, { name: imported.merged ? study.name : name }),
        { tone: 'good' },
      );
    if (imported && !imported.merged && summary?.bounds) openView('explore');
    await handOn(sorted.others).catch(toastFailure);
    discardPending();
  };
  const start = (): void =>
    void save()
      .catch(toastFailure)
      .finally(() => setSaving(false));

  if (saving || sorted?.readings.length === 0) return <ProgressBar label={t(text.saving)} />;
  const failed = problem ?? sorting.error;
  return (
    <>
      <Headline title={t(imported ? text.ready : failed ? text.notRead : text.reading)}>
        {period ? `${period} · ${imported?.zone}` : t(text.nothingChanged)}
      </Headline>
      <JobStatus
        job={sorted ? { ...reading, data: undefined } : { ...sorting, data: undefined }}
        label={t(text.reading)}
      />
      {problem && <Callout tone="error">{t(problem).replace(COMMAND_OPTION, '')}</Callout>}
      {imported && <Overview summary={summary} />}
      {imported?.merged && <p className="soft">{t(text.withHeld)}</p>}
      {imported && isOwn && !imported.simulated && (
        <Segmented
          label={t(text.target)}
          value={imported.merged ? 'open' : 'new'}
          onChange={(chosen) => usePending.setState({ target: chosen })}
          options={[
            { value: 'open', label: t(text.openStudy) },
            { value: 'new', label: t(text.newStudy) },
          ]}
        />
      )}
      {imported && !imported.merged && (
        <TextField label={t(text.studyName)} value={name} onChange={setTypedName} />
      )}
      {imported && others > 0 && <p className="soft">{t(note(text.alsoOthers, { count: others }))}</p>}
      <div className="row">
        {imported && (
          <Button look="primary" disabled={reading.running} onClick={start}>
            {t(imported.merged ? text.add : text.create)}
          </Button>
        )}
        {problem && others > 0 && (
          <Button onClick={start}>{t(note(text.onlyOthers, { count: others }))}</Button>
        )}
        <FileButton icon={FilePlus} onFiles={addPending}>
          {t(text.addFiles)}
        </FileButton>
        <Button look="quiet" onClick={discardPending}>
          {t(text.discard)}
        </Button>
      </div>
      {!!imported?.notes.length && (
        <Section title={t(text.notes)}>
          <Notes notes={imported.notes} />
        </Section>
      )}
      {previews.slice(0, MOST_LISTED).map((preview, at) => (
        <TablePreview
          key={preview.key}
          preview={preview}
          startOpen={previews.length <= 2 || (!!problem && at === previews.length - 1)}
        />
      ))}
      <DroppedList dropped={dropped} />
    </>
  );
}
