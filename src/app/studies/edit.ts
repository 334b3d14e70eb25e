import { newStudy, type Study } from '../../core/study';
import { readStudy, writeStudy, type Snapshot } from '../../storage/database';
import { queryClient } from '../jobs/query-client';
import { currentStudy, putOpenStudy, useOpenStudies, type OpenStudy, type StudyEdit } from '../state/study';
import { openStudy, show, STUDY_LIST_KEY, studyChannel } from './open';
import { withReadings } from './readings';

let lastSave: Promise<unknown> = Promise.resolve();

function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const turn = lastSave.then(task);
  lastSave = turn.catch(() => {});
  return turn;
}

export function announceSaved(id: string): void {
  studyChannel.postMessage(id);
  void queryClient.invalidateQueries({ queryKey: STUDY_LIST_KEY });
}

/** Applies edits to the latest stored study, again if another tab saves meanwhile, so that neither tab's work is lost. */
async function save(
  id: string,
  known: Snapshot<Partial<Study>>,
  edits: StudyEdit[],
): Promise<Omit<OpenStudy, 'shown'>> {
  const base = await readStudy(id, known).catch(() => known);
  let study = base.study as Study;
  for (const edit of edits) study = await edit(study);
  if (study === base.study) return { study, saved: base, unsaved: [] };
  const saved = await writeStudy(study, base).catch(() => 'refused' as const);
  if (saved === 'refused' || (!saved && base === known && !(await hasNewer(id, base)))) {
    return { study, saved: base, unsaved: edits };
  }
  if (!saved) return save(id, base, edits);
  announceSaved(id);
  return { study, saved, unsaved: [] };
}

/** False when the stored study cannot be read, in which case trying again would never end. */
async function hasNewer(id: string, base: Snapshot<Partial<Study>>): Promise<boolean> {
  return (await readStudy(id, base).catch(() => base)) !== base;
}

/**
 * Changes a study, by default the current one, and stores it. `edit` may run more than once, so it must do
 * nothing but compute the new study. If it throws, nothing changes. Resolves to whether the change was stored:
 * if not, it holds in this tab alone, under a banner that says so.
 */
export function editStudy(edit: StudyEdit, id = currentStudy().id): Promise<boolean> {
  const whenAsked = useOpenStudies.getState().open[id]!;
  return inTurn(async () => {
    const { saved, unsaved } = useOpenStudies.getState().open[id] ?? whenAsked;
    const edited = await withReadings(await save(id, saved, [...unsaved, edit]));
    if (edited.unsaved.length || useOpenStudies.getState().open[id]) putOpenStudy(edited);
    return !edited.unsaved.length;
  });
}

/** Stores a new study and opens it. Resolves to whether it was stored. */
export function addStudy(study: Study): Promise<boolean> {
  // Without this a browser short of space may clear the studies unasked.
  void navigator.storage?.persist?.();
  return inTurn(async () => {
    const added = await withReadings(await save(study.id, { study: {}, revisions: {} }, [() => study]));
    show(added);
    openStudy(study.id);
    return !added.unsaved.length;
  });
}

/** Adds real data: to the current study if it is the user's own, or else to a new one, never to the demo. */
export async function editOwnStudy(edit: StudyEdit, fresh: Pick<Study, 'name' | 'zone'>): Promise<boolean> {
  return currentStudy().origin === 'own' ? editStudy(edit) : addStudy(await edit(newStudy(fresh)));
}
