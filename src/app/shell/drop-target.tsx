import { fromEvent } from 'file-selector';
import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '../state/preferences';
import { toastFailure } from '../ui/toast';
import { dropFiles } from '../state/dropped-files';
import { shellText } from './text';

/** Lets files and folders be dropped anywhere on the page. */
export function DropTarget(): ReactNode {
  const t = useText();
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', () => setOver(true));
    on('dragleave', (event) => setOver(event.relatedTarget !== null));
    on('drop', (event) => {
      setOver(false);
      fromEvent(event).then((files) => dropFiles(files as File[]), toastFailure);
    });
    return () => listening.abort();
  }, []);
  if (!over) return null;
  return (
    <div className="drop-target">
      <Upload />
      <p className="headline">{t(shellText.drop)}</p>
      <p>{t(shellText.staysHere)}</p>
    </div>
  );
}
