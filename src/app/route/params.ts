import { DEFAULT_DETOUR, MODES, WEIGHINGS } from '../../routing';
import { choiceParam, flagParam, numberParam, ringParam, textParam } from '../state/param-kinds';

const DEVICE_KEY = 'kazemichi.device';

/** Too few to tell devices apart by, and enough to spread them evenly. */
const DEVICE_NUMBERS = 1000;

/** The number with which this device draws among near-equal routes. */
export function ownDevice(): number {
  const kept = Number(localStorage.getItem(DEVICE_KEY));
  if (kept) return kept;
  const drawn = 1 + Math.floor(Math.random() * DEVICE_NUMBERS);
  localStorage.setItem(DEVICE_KEY, String(drawn));
  return drawn;
}

export { endParams, nameParams } from '../state/selection';
export const modeParam = choiceParam('mode', MODES);
export const weighingParam = choiceParam('risk', WEIGHINGS);
export const sensitiveParam = flagParam('sensitive');
export const detourParam = numberParam('detour', DEFAULT_DETOUR);
export const avoidParam = ringParam('avoid');
export const spreadParam = flagParam('spread', true);
/** The number of the device that planned the trip, so that its link gives the same route on any other. */
export const lotParam = numberParam('lot', 0);
/** The role of the chosen route. Without it, the recommended one is shown. */
export const wayParam = textParam('way');

/** A time of day, such as 09:00. */
export const arriveParam = textParam('arrive');

export const DETAILS = ['air', 'directions', 'when', 'crowd'] as const;
export const detailParam = choiceParam('route', DETAILS);
