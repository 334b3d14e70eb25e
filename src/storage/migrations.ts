import { Problem } from '../core/problem';
import { toVersion2 } from './migrations/to-version-2';
import { storageText } from './text';

/** Some parts of a stored study, by name. Of a built-in study only the changed parts are stored. */
export type StoredParts = Record<string, unknown>;

/**
 * Each step takes the parts of one version to the next, and a change of shape adds one to the end. A step must
 * not change what it is given, nor count on any part being there, and must give the same result every time.
 */
const STEPS: ((parts: StoredParts) => StoredParts)[] = [toVersion2];

/** Of a study's shape, in the browser's database and in a study file alike. */
export const STUDY_VERSION = STEPS.length + 1;

export function checkVersion(version: unknown): number {
  if (typeof version === 'number' && version > STUDY_VERSION) throw new Problem(storageText.tooNew);
  if (!Number.isInteger(version) || Number(version) < 1) throw new Problem(storageText.damaged);
  return version as number;
}

export function migrate(parts: StoredParts, version: unknown): StoredParts {
  const steps = STEPS.slice(checkVersion(version) - 1);
  try {
    return steps.reduce((older, step) => step(older), parts);
  } catch {
    // Only today's shape has a schema, so this is how an older one shows that it is malformed.
    throw new Problem(storageText.damaged);
  }
}
