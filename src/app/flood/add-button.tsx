import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { useText } from '../state/preferences';
import { FileButton } from '../ui/button';
import { Notes } from '../ui/callout';
import { toastFailure } from '../ui/toast';
import { addFloodFiles } from '../flooding/add-files';
import { floodText as text } from '../flooding/text';

export function AddButton(): ReactNode {
  const t = useText();
  const [notes, setNotes] = useState<Note[]>([]);
  return (
    <>
      <FileButton
        icon={Upload}
        accept=".tif,.tiff,.json,image/*"
        onFiles={(files) => void addFloodFiles(files).then(setNotes, toastFailure)}
      >
        {t(text.addFiles)}
      </FileButton>
      <Notes notes={notes} />
    </>
  );
}
