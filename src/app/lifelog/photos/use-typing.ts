import { useRef } from 'react';
import type { PhotoLabel } from '../../../core/lifelog';
import { editLifelog, withLabels } from '../../album/edit';

const PAUSE_MS = 400;

interface Typing {
  saveSoon: (change: PhotoLabel) => void;
  saveNow: () => void;
}

/** Saves what is typed about a photo at each pause, since a save rewrites the whole album and retrains its model. */
export function useTyping(photoId: string, studyId: string): Typing {
  const pending = useRef<{ change: PhotoLabel; timer: ReturnType<typeof setTimeout> }>(undefined);
  const saveNow = (): void => {
    if (!pending.current) return;
    const { change, timer } = pending.current;
    clearTimeout(timer);
    pending.current = undefined;
    editLifelog((lifelog) => withLabels(lifelog, [[photoId, change]]), studyId);
  };
  const saveSoon = (change: PhotoLabel): void => {
    clearTimeout(pending.current?.timer);
    pending.current = {
      change: { ...pending.current?.change, ...change },
      timer: setTimeout(saveNow, PAUSE_MS),
    };
  };
  return { saveSoon, saveNow };
}
