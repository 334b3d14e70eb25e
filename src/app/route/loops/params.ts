import { numberParam, textParam } from '../../state/param-kinds';
import { lineParam } from '../line-param';

/** The length of a loop in metres, and 0 for a trip to somewhere else. */
export const loopParam = numberParam('loop', 0);
export const DEFAULT_LOOP_METRES = 5000;

export const courseParam = lineParam('course');
export const courseNameParam = textParam('course-name');
