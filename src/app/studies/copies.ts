// A link names its sender's study, and finds the copy that its recipient made from the exported file.
import { nanoid } from 'nanoid';
import { listStudies } from '../../storage';
import { textsOf, type Texts } from '../state/params';
import { studyParam } from '../state/selection';

const AWAITED = 'kazemichi.awaited';

const originalOf = (id: string): string => id.split('.')[0];

/** A new id, so that a copy never overwrites the study that it came from, which still tells what it is a copy of. */
export const copyId = (id: string): string => `${originalOf(id)}.${nanoid(8)}`;

/** That very study if it is here, or else the copy that was saved last. */
export async function storedAs(id: string): Promise<string | undefined> {
  const copies = (await listStudies()).filter(
    (entry) => !entry.deletedAt && originalOf(entry.id) === originalOf(id),
  );
  return (copies.find((entry) => entry.id === id) ?? copies.at(0))?.id;
}

/** Keeps a link that was opened before its study's file. */
export function awaitStudy(link: string): void {
  localStorage.setItem(AWAITED, link);
}

/** The link that was waiting for this study, once. */
export function claimLink(id: string): Texts | undefined {
  const texts = textsOf(localStorage.getItem(AWAITED) ?? '');
  if (originalOf(texts[studyParam.name] ?? '') !== originalOf(id)) return undefined;
  localStorage.removeItem(AWAITED);
  return { ...texts, [studyParam.name]: id };
}
