import type { Edit } from '../../../core/measurements';
import { note, type Note } from '../../../core/messages';
import { withEdit, withEditsBack, withoutEdits } from '../../../measurements';
import { currentStudy } from '../../state/study';
import { editStudy } from '../../studies/edit';
import { offer, offerUndo } from '../../studies/offer';
import { toast, toastFailure } from '../../ui/toast';
import { editWords } from '../../../figures/edit-words';
import { changeText as text } from './text';

/** Resolves to whether it was stored. Where it was not, the banner says so, and no toast may say otherwise. */
function revise(change: (edits: Edit[]) => Edit[]): Promise<boolean> {
  return editStudy((study) => {
    const edits = change(study.edits);
    return edits === study.edits ? study : { ...study, edits };
  });
}

/** Records edits in the open study, as one step to undo. */
export function recordAll(added: Edit[], said: Note): void {
  const { id } = currentStudy();
  revise((edits) => added.reduce(withEdit, edits))
    .then((stored) => stored && offerUndo(said, id, () => undo(added)))
    .catch(toastFailure);
}

export const record = (edit: Edit): void => recordAll([edit], editWords(edit, currentStudy().imports));

/** Takes edits out of the open study, wherever they stand in its list. The last one names the step. */
export function undo(dropped: Edit[]): void {
  const { id, imports, edits: before } = currentStudy();
  if (withoutEdits(before, dropped) === before) return toast(text.gone);
  const said = note(text.undone, { change: editWords(dropped.at(-1)!, imports) });
  const redo = (): void => void revise((edits) => withEditsBack(edits, dropped, before)).catch(toastFailure);
  revise((edits) => withoutEdits(edits, dropped))
    .then((stored) => stored && offer(said, id, text.redo, redo))
    .catch(toastFailure);
}
