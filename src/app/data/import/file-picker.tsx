import { Download, FilePlus, FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../state/preferences';
import { DEMO_ID } from '../../state/selection';
import { useStudy } from '../../state/study';
import { studyWorker } from '../../studies/worker';
import { Button, FileButton } from '../../ui/button';
import { download } from '../../ui/download';
import { toastFailure } from '../../ui/toast';
import { addPending } from './pending';
import { importText as text } from './text';

const saveExamples = async (): Promise<void> =>
  download('example.zip', await studyWorker.run('exampleFiles', {}), true);

export function FilePicker(): ReactNode {
  const t = useText();
  const { id } = useStudy();
  return (
    <div className="file-picker">
      <p>
        <b>{t(text.dropHere)}</b>
      </p>
      <p className="soft">{t(text.whatFits)}</p>
      <div className="row">
        <FileButton look="primary" icon={FilePlus} onFiles={addPending}>
          {t(text.chooseFiles)}
        </FileButton>
        <FileButton icon={FolderPlus} folder onFiles={addPending}>
          {t(text.chooseFolder)}
        </FileButton>
        {id === DEMO_ID && (
          <Button icon={Download} onClick={() => void saveExamples().catch(toastFailure)}>
            {t(text.examples)}
          </Button>
        )}
      </div>
    </div>
  );
}
