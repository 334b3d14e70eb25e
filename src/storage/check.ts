import type { Note } from '../core/messages';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { studySchema } from './schema';
import { storageText } from './text';

const PARTS = Object.entries(studySchema.shape);

/** Refuses parts that would break the views, before any view sees them. Fields that a study lacks are dropped. */
export function checkParts(
  stored: Record<string, unknown>,
  refusal: Note = storageText.damaged,
): Partial<Study> {
  const checked = PARTS.filter(([name]) => name in stored).map(([name, schema]) => {
    const { success, data } = schema.safeParse(stored[name]);
    if (!success) throw new Problem(refusal);
    return [name, data];
  });
  return Object.fromEntries(checked);
}

/** Refuses checked parts that do not make a study. */
export function checkWhole(parts: Partial<Study>): Study {
  if (PARTS.some(([name, schema]) => !(name in parts) && !schema.safeParse(undefined).success))
    throw new Problem(storageText.damaged);
  return parts as Study;
}
