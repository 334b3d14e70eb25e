import type { Note } from '../../core/messages';
import { currentStudy, useOpenStudies } from '../state/study';
import { uiText } from '../ui/text';
import { toast } from '../ui/toast';
import { openStudy } from './open';

/** A toast outlives a change of study, so its button first goes back to the study that it spoke of. */
export function offer(said: Note, id: string, label: Note, run: () => void): void {
  const runThere = (): void => {
    if (currentStudy().id === id) return run();
    const stop = useOpenStudies.subscribe(({ currentId }, before) => {
      if (currentId === before.currentId) return;
      stop();
      if (currentId === id) run();
    });
    openStudy(id);
  };
  toast(said, { tone: 'good', action: { label, run: runThere } });
}

/** Says what was done to a study, with a button that undoes it. */
export function offerUndo(said: Note, id: string, undoIt: () => void): void {
  offer(said, id, uiText.undo, undoIt);
}
