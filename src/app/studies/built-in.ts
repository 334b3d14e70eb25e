import type { Study } from '../../core/study';
import { DEMO_ID, LIVE_ID } from '../state/selection';
import { studyWorker } from './worker';

let demo: Promise<Study> | undefined;

/** Studies that the app makes itself, by id. Only what the user changes in them is stored. */
export const BUILT_IN_STUDIES: Record<string, (() => Promise<Study>) | undefined> = {
  [DEMO_ID]: () => (demo ??= studyWorker.run('demo', {})),
  [LIVE_ID]: () => studyWorker.run('live', { id: LIVE_ID }),
};
