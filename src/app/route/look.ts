import type { Role } from '../../routing/choice/offer';
import type { Suggestion } from '../../routing/plan';
import type { Palette } from '../charts/colours';

const SERIES_OF: Record<Role, number> = { 'lowest-risk': 0, fastest: 1, 'least-fumes': 2, balanced: 3 };

/** A route has the same colour on its card, on the map and in the charts. */
export const colourOf = ({ roles }: Suggestion, palette: Palette): string =>
  palette.series[SERIES_OF[roles[0]]];
