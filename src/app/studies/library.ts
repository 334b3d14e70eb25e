import { useQuery } from '@tanstack/react-query';
import { note } from '../../core/messages';
import { DAY } from '../../core/time';
import { listStudies, markDeleted, purgeStudy, type StudyEntry } from '../../storage';
import { uiText } from '../ui/text';
import { toast, toastFailure } from '../ui/toast';
import { BUILT_IN_STUDIES } from './built-in';
import { announceSaved } from './edit';
import { closeDeleted, STUDY_LIST_KEY } from './open';
import { studiesText } from './text';

export const DAYS_KEPT_DELETED = 30;

async function storedStudies(): Promise<StudyEntry[]> {
  const entries = (await listStudies()).filter(({ id }) => !BUILT_IN_STUDIES[id]);
  const expired = entries.filter(
    ({ deletedAt }) => deletedAt && Date.now() - deletedAt > DAYS_KEPT_DELETED * DAY,
  );
  await Promise.all(expired.map(({ id }) => purgeStudy(id)));
  return entries.filter((entry) => !expired.includes(entry));
}

/** The user's studies, deleted ones included, the last saved first. */
export function useStoredStudies(): StudyEntry[] {
  return useQuery({ queryKey: STUDY_LIST_KEY, queryFn: storedStudies }).data ?? [];
}

export async function restoreStudy(id: string): Promise<void> {
  await markDeleted(id, undefined);
  announceSaved(id);
}

export async function deleteStudy({ id, name }: StudyEntry): Promise<void> {
  await markDeleted(id, Date.now());
  announceSaved(id);
  closeDeleted(id, { restorable: true });
  const undo = { label: uiText.undo, run: () => void restoreStudy(id).catch(toastFailure) };
  toast(note(studiesText.deleted, { name }), { action: undo });
}

export async function deleteForGood(id: string): Promise<void> {
  await purgeStudy(id);
  announceSaved(id);
  closeDeleted(id, { restorable: false });
}
