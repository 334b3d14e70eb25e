import { Problem } from '../../core/problem';
import { checkStudy } from '../../storage/check';
import { readStudy, type Snapshot } from '../../storage/database';
import { storageText } from '../../storage/text';
import { queryClient } from '../jobs/query-client';
import { getParam, restoreLink, setParam, useParams } from '../state/params';
import { DEMO_ID, studyParam, viewParam } from '../state/selection';
import { toastFailure } from '../ui/toast';
import { BUILT_IN_STUDIES } from './built-in';
import { putOpenStudy, useOpenStudies, type OpenStudy } from '../state/study';
import { withReadings } from './readings';

/** Starts afresh in the same view, since times and places chosen in one study mean nothing in another. */
export function openStudy(id: string): void {
  const view = viewParam.write(getParam(viewParam));
  const study = studyParam.write(id);
  restoreLink(String(new URLSearchParams({ ...(view && { view }), ...(study && { study }) })));
}

const asOpen = (saved: Snapshot): Promise<OpenStudy> =>
  withReadings({ study: saved.study, saved, unsaved: [] });

export async function loadStudy(id: string): Promise<Snapshot> {
  const builtIn = await BUILT_IN_STUDIES[id]?.();
  if (builtIn) {
    const plain = { study: builtIn, revisions: {} };
    // A built-in study opens even where the changes stored for it cannot be read.
    return readStudy(id, plain)
      .then((edited) => ({ ...edited, study: edited === plain ? builtIn : checkStudy(edited.study) }))
      .catch(() => plain);
  }
  const { study, revisions } = await readStudy(id, { study: {}, revisions: {} });
  if (!Object.keys(revisions).length) throw new Problem(storageText.missing);
  return { study: checkStudy(study), revisions };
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
    const opened = open[id] ?? (await asOpen(await loadStudy(id)));
    if (getParam(studyParam) === id) show(opened);
  } catch (error) {
    toastFailure(error);
    if (getParam(studyParam) !== id) return;
    if (currentId) setParam(studyParam, currentId);
    else if (id !== DEMO_ID) openStudy(DEMO_ID);
  }
}

/** Tells other tabs the id of a study that was saved. */
export const studyChannel = new BroadcastChannel('kazemichi.studies');

export const STUDY_LIST_KEY = ['studies'];

async function catchUp(id: string): Promise<void> {
  void queryClient.invalidateQueries({ queryKey: STUDY_LIST_KEY });
  const opened = useOpenStudies.getState().open[id];
  if (!opened || opened.unsaved.length) return;
  const newer = await asOpen(await readStudy(id, { ...opened.saved, study: opened.study }));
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
}
