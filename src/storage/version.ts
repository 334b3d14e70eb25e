import { Problem } from '../core/problem';
import { storageText } from './text';

/** Of a study's shape, in the browser's database and in a study file alike. */
export const STUDY_VERSION = 1;

export function checkVersion(version: unknown): void {
  if (version === STUDY_VERSION) return;
  throw new Problem(
    typeof version === 'number' && version > STUDY_VERSION ? storageText.tooNew : storageText.damaged,
  );
}
