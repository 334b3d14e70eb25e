import { useMutation } from '@tanstack/react-query';
import { FolderOpen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { note } from '../../core/messages';
import { explain } from '../../core/problem';
import type { StreetFile } from '../../core/streets';
import { useOnlineTiles } from '../online/addresses';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { Button, FileButton, IconButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { Section } from '../ui/content';
import { Select } from '../ui/fields';
import { ProgressBar } from '../ui/job-status';
import { uiText } from '../ui/text';
import { toast, toastFailure } from '../ui/toast';
import { addStreetFile } from './add-file';
import { sourceName, streetsText as text } from './text';
import { streetsParam, useStreetSource } from './use-street-source';

async function removeFile(streetFile: StreetFile, studyId: string): Promise<void> {
  await editStudy((study) => ({ ...study, streetFile: undefined }));
  const run = (): void => void editStudy((study) => ({ ...study, streetFile }), studyId).catch(toastFailure);
  toast(note(text.removed, { name: streetFile.name }), { action: { label: uiText.undo, run } });
}

/** Where the streets come from, and the ways to get others. */
export function StreetSettings(): ReactNode {
  const t = useText();
  const { id, streetFile } = useStudy();
  const { source, choices, pending } = useStreetSource();
  const online = useOnlineTiles();
  const [, pick] = useParam(streetsParam);
  const adding = useMutation({
    mutationFn: addStreetFile,
    onSuccess: ([said]) => toast(said, { tone: 'good' }),
  });
  const options = choices.map((choice) => ({ value: choice.kind, label: t(sourceName(choice)) }));
  return (
    <Section title={t(text.streets)}>
      {source && <Select label={t(text.source)} value={source.kind} onChange={pick} options={options} />}
      {!source && !pending && <p className="soft">{t(text.none)}</p>}
      {online.error && (
        <Callout tone="warn" actions={<Button onClick={() => void online.refetch()}>{t(text.retry)}</Button>}>
          {t(explain(online.error))}
        </Callout>
      )}
      <div className="row">
        <FileButton icon={FolderOpen} multiple={false} onFiles={([file]) => adding.mutate(file)}>
          {t(text.add)}
        </FileButton>
        <small className="soft">{t(text.formats)}</small>
        {streetFile && (
          <IconButton
            icon={Trash2}
            label={t(text.remove, { name: streetFile.name })}
            onClick={() => void removeFile(streetFile, id).catch(toastFailure)}
          />
        )}
      </div>
      {adding.isPending && <ProgressBar label={t(text.reading)} />}
      {adding.error && <Callout tone="error">{t(explain(adding.error))}</Callout>}
    </Section>
  );
}
