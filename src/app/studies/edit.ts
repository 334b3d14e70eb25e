import { Problem } from '../../core/problem';
import { newStudy, type Study } from '../../core/study';
import { StudyDeleted, writeStudy, type Snapshot } from '../../storage';
import { queryClient } from '../jobs/query-client';
import { LIVE_ID } from '../state/selection';
import { currentStudy, putOpenStudy, useOpenStudies, type OpenStudy, type StudyEdit } from '../state/study';
import { latestOf, openStudy, show, STUDY_LIST_KEY, studyChannel } from './open';
import { askToPersist } from './persistence';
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
  const base = await latestOrKnown(id, known);
  let study = base.study as Study;
  for (const edit of edits) study = await edit(study);
  if (study === base.study) return { study, saved: base, unsaved: [] };
  const saved = await writeStudy(study, base).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    return 'refused' as const;
  });
  // Where the newer stored study cannot be read, trying again would never end.
  if (saved === 'refused' || (!saved && (await latestOrKnown(id, base)) === base)) {
    return { study, saved: base, unsaved: edits };
  }
  if (!saved) return save(id, base, edits);
  announceSaved(id);
  // Today's air is nobody's work, and some browsers put the question to the user.
  if (id !== LIVE_ID || study.live === base.study.live) void askToPersist();
  return { study, saved, unsaved: [] };
}

/** An edit goes on in this tab when storage fails, but never in a study that has been deleted. */
function latestOrKnown(id: string, known: Snapshot<Partial<Study>>): Promise<Snapshot<Partial<Study>>> {
  return latestOf(id, known).catch((error: unknown) => {
    if (error instanceof StudyDeleted) throw error;
    return known;
  });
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
