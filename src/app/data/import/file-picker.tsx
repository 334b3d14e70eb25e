import { FilePlus, FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../state/preferences';
import { FileButton } from '../../ui/button';
import { addPending } from './pending';
import { importText as text } from './text';

export function FilePicker(): ReactNode {
  const t = useText();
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
      </div>
    </div>
  );
}
