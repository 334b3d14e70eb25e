import { DEFAULT_STAY_SETTINGS, DEFAULT_THRESHOLD, STAY_METHODS } from '../../lifelog';
import { choiceParam, flagParam, numberParam, textParam } from '../state/param-kinds';

export const LIFELOG_TABS = ['day', 'photos', 'events', 'activities'] as const;

export const lifelogTabParam = choiceParam('lifelog', LIFELOG_TABS);
export const lifelogPersonParam = textParam('person');
/** The chosen photo, and so the chosen event. */
export const photoParam = textParam('photo');
/** Events are those of the photos without a time, and not of the chosen day. */
export const undatedParam = flagParam('undated');
export const thresholdParam = numberParam('unsure', DEFAULT_THRESHOLD);
export const stayMethodParam = choiceParam('stay-rule', STAY_METHODS);
export const stayMetresParam = numberParam('stay-metres', DEFAULT_STAY_SETTINGS.metres);
export const stayMinutesParam = numberParam('stay-minutes', DEFAULT_STAY_SETTINGS.minutes);
