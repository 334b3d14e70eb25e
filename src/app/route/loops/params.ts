import { numberParam } from '../../state/param-kinds';

/** The length of a loop in metres, and 0 for a trip to somewhere else. */
export const loopParam = numberParam('loop', 0);
export const DEFAULT_LOOP_METRES = 5000;

export { courseNameParam, courseParam } from '../../state/selection';
