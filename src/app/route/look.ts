import { AIR_LABELS } from '../../core/measures';
import type { Words } from '../../core/messages';
import { POLLUTANTS, type Pollutant } from '../../core/pollutants';
import type { Plan, Role, Suggestion, Weighing } from '../../routing';
import type { Palette } from '../charts/colours';
import { routeText } from './text';

/** No orange or pink, which on the risk map are colours of the air. */
const SERIES_OF: Record<Role, number> = {
  'lowest-risk': 0,
  fastest: 2,
  'least-fumes': 4,
  balanced: 5,
  'loop-1': 0,
  'loop-2': 2,
  'loop-3': 4,
  course: 0,
};

/** A route has the same colour on its card, on the map and in the charts. */
export const routeColour = ({ roles }: Suggestion, palette: Palette): string =>
  palette.series[SERIES_OF[roles[0]]];

export const riskLabel = (weighing: Weighing): Words =>
  weighing === 'health' ? routeText.risk : { en: AIR_LABELS[weighing], ja: AIR_LABELS[weighing] };

/** The pollutant that the map and the profile show: the one weighed, or else the one that follows traffic. */
export const shownPollutant = ({ weighing, fumes }: Plan, { profile }: Suggestion): Pollutant | undefined =>
  [weighing, fumes, ...POLLUTANTS].find(
    (wanted): wanted is Pollutant => !!wanted && wanted in profile.levels,
  );
