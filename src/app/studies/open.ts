import { Problem } from '../../core/problem';
import type { Study } from '../../core/study';
import { readStudy, readWholeStudy, StudyDeleted, type Snapshot } from '../../storage';
import { queryClient } from '../jobs/query-client';
import { getParam, linkOf, restoreLink, setParam, useParams } from '../state/params';
import { DEMO_ID, studyParam, viewParam } from '../state/selection';
import { toastFailure } from '../ui/toast';
import { BUILT_IN_STUDIES } from './built-in';
import { awaitStudy, claimLink, storedAs } from './copies';
import { putOpenStudy, useOpenStudies, type OpenStudy } from '../state/study';
import { withReadings } from './readings';

/** Starts afresh in the same view, since times and places chosen in one study mean nothing in another. */
export function openStudy(id: string): void {
  restoreLink(
    linkOf(claimLink(id) ?? { view: viewParam.write(getParam(viewParam)), study: studyParam.write(id) }),
  );
}

const asOpen = (saved: Snapshot): Promise<OpenStudy> =>
  withReadings({ study: saved.study, saved, unsaved: [] });

export async function loadStudy(id: string): Promise<Snapshot> {
  const builtIn = await BUILT_IN_STUDIES[id]?.();
  if (!builtIn) return readWholeStudy(id);
  const plain = { study: builtIn, revisions: {} };
  // A built-in study opens even where the changes stored for it cannot be read, or the browser stores nothing.
  return readStudy(id, plain).catch((error: unknown) => {
    if (error instanceof Problem) toastFailure(error);
    return plain;
  });
}

/** Reads what other tabs have stored since. Nobody can delete a built-in study, but its changes may be cleared. */
export async function latestOf<Parts extends Partial<Study>>(
  id: string,
  known: Snapshot<Parts>,
): Promise<Snapshot<Parts | Study>> {
  try {
    return await readStudy(id, known);
  } catch (error) {
    if (!(error instanceof StudyDeleted)) throw error;
    if (BUILT_IN_STUDIES[id]) return loadStudy(id);
    closeDeleted(id, error);
    throw error;
  }
}

/** Unsaved edits stay on offer for export until the study is deleted for good. */
export function closeDeleted(id: string, { restorable }: { restorable: boolean }): void {
  const { open, currentId } = useOpenStudies.getState();
  const opened = open[id];
  if (opened && !restorable) {
    // The views need the current study until the next one is ready.
    useOpenStudies.setState({
      open: { ...open, [id]: id === currentId ? { ...opened, unsaved: [] } : undefined },
    });
  }
  if (getParam(studyParam) === id) openStudy(DEMO_ID);
}

/** Makes an open study the current one, and lets go of the one before with all that was computed from it. */
export function show(opened: OpenStudy): void {
  const unsaved = Object.entries(useOpenStudies.getState().open).filter(([, other]) => other?.unsaved.length);
  const { id } = opened.study;
  useOpenStudies.setState({ open: { ...Object.fromEntries(unsaved), [id]: opened }, currentId: id });
  queryClient.removeQueries({ predicate: ({ meta }) => (meta?.studyId ?? id) !== id });
}

async function follow(id: string): Promise<void> {
  const { open, currentId } = useOpenStudies.getState();
  if (id === currentId) return;
  try {
    const here = open[id] || BUILT_IN_STUDIES[id] ? id : await storedAs(id);
    if (getParam(studyParam) !== id) return;
    if (here && here !== id) return setParam(studyParam, here);
    if (!here) awaitStudy(linkOf(useParams.getState().texts));
    const opened = open[id] ?? (await asOpen(await loadStudy(id)));
    if (getParam(studyParam) === id) show(opened);
  } catch (error) {
    toastFailure(error);
    if (getParam(studyParam) !== id) return;
    if (currentId || id !== DEMO_ID) openStudy(currentId ?? DEMO_ID);
  }
}

/** Tells other tabs the id of a study that was saved or deleted. */
export const studyChannel = new BroadcastChannel('kazemichi.studies');

export const STUDY_LIST_KEY = ['studies'];

async function catchUp(id: string): Promise<void> {
  void queryClient.invalidateQueries({ queryKey: STUDY_LIST_KEY });
  const opened = useOpenStudies.getState().open[id];
  if (!opened) return;
  const known = { ...opened.saved, study: opened.study };
  const latest = await latestOf(id, known);
  if (latest === known || opened.unsaved.length) return;
  const newer = await asOpen(latest);
  if (useOpenStudies.getState().open[id] === opened) putOpenStudy(newer);
}

/** Keeps the current study the one that the link names, and up to date with other tabs. */
export function followStudyParam(): void {
  void follow(getParam(studyParam));
  useParams.subscribe(({ texts }, before) => {
    if (texts[studyParam.name] !== before.texts[studyParam.name]) void follow(getParam(studyParam));
  });
  studyChannel.addEventListener('message', ({ data }: MessageEvent<string>) => {
    catchUp(data).catch(toastFailure);
  });
  // A tab that the browser had frozen has missed those messages.
  document.addEventListener('visibilitychange', () => {
    const { currentId } = useOpenStudies.getState();
    if (document.hidden || !currentId) return;
    catchUp(currentId).catch((error: unknown) => error instanceof StudyDeleted && toastFailure(error));
  });
}
