import { Camera, ImagePlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { FileButton, IconButton } from '../ui/button';
import { Callout, Notes } from '../ui/callout';
import { ProgressBar } from '../ui/job-status';
import { uiText } from '../ui/text';
import { toast, toastFailure } from '../ui/toast';
import { addLifelogFiles, useAdding } from '../album/add-files';
import { addText } from '../album/text';
import { lifelogText as text } from './text';

const MOST_NAMED = 200;

function add(files: File[], justTaken: boolean): void {
  addLifelogFiles(files, { justTaken }).then((notes) => notes.length && toast(notes.at(-1)!), toastFailure);
}

export function AddPhotos({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  return (
    <div className="row">
      <FileButton
        look="primary"
        icon={Camera}
        camera
        accept="image/*"
        multiple={false}
        onFiles={(files) => add(files, true)}
      >
        {t(text.takePhoto)}
      </FileButton>
      <FileButton icon={ImagePlus} accept="image/*" onFiles={(files) => add(files, false)}>
        {t(text.addPhotos)}
      </FileButton>
      {children}
    </div>
  );
}

export function MergeContributions({ children }: { children: ReactNode }): ReactNode {
  return (
    <FileButton accept=".json" onFiles={(files) => add(files, false)}>
      {children}
    </FileButton>
  );
}

/** How far the photos have been read, and which files were skipped. */
export function AddingStatus(): ReactNode {
  const t = useText();
  const { running, skipped } = useAdding();
  if (running)
    return <ProgressBar label={t(addText.reading)} done={running.done} onCancel={running.cancel} />;
  if (!skipped.length) return null;
  const close = (
    <IconButton icon={X} label={t(uiText.close)} onClick={() => useAdding.setState({ skipped: [] })} />
  );
  return (
    <Callout tone="warn" actions={close}>
      <b>{t(addText.skipped, { count: skipped.length })}</b>
      <Notes notes={skipped.slice(0, MOST_NAMED)} />
    </Callout>
  );
}
