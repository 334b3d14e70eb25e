import type { Activity, Lifelog, PhotoLabel } from '../../core/lifelog';
import type { Study } from '../../core/study';
import { corrects, type LabelledStay } from '../../lifelog';
import { editStudy } from '../studies/edit';
import { toastFailure } from '../ui/toast';
import { withZoneOfPhotos } from './zone';

export type LifelogEdit = (lifelog: Lifelog) => Partial<Lifelog>;

export const ofStudy =
  (edit: LifelogEdit) =>
  (study: Study): Promise<Study> =>
    withZoneOfPhotos({ ...study, lifelog: { ...study.lifelog, ...edit(study.lifelog) } });

export function editLifelog(edit: LifelogEdit, studyId?: string): void {
  editStudy(ofStudy(edit), studyId).catch(toastFailure);
}

export function withLabels(
  { labels }: Lifelog,
  changes: [id: string, change: PhotoLabel][],
): Partial<Lifelog> {
  const changed = changes.map(([id, change]) => [id, { ...labels[id], ...change }] as const);
  return { labels: { ...labels, ...Object.fromEntries(changed) } };
}

export function labelPhoto(id: string, change: PhotoLabel): void {
  editLifelog((lifelog) => withLabels(lifelog, [[id, change]]));
}

/** Without an activity, it takes the stay's correction back. */
export function correctStay(stay: LabelledStay, activity?: Activity): void {
  const { start, end, lat, lon } = stay;
  editLifelog(({ corrections }) => {
    const others = corrections.filter((correction) => !corrects(correction, stay));
    const made = activity ? [{ time: (start + end) / 2, position: { lat, lon }, activity }] : [];
    return { corrections: [...others, ...made] };
  });
}
