import { rounded, type Cell } from '../../core/csv';
import { say, type Note } from '../../core/messages';
import type { Plan } from '../../routing/plan';

const DOSE_COLUMNS = ['no2', 'pm25', 'o3', 'risk'] as const;

export const HEADER = [
  'trip',
  'route',
  'metres',
  'minutes',
  ...DOSE_COLUMNS.map((dose) => `${dose}_dose`),
  'congested_minutes',
  'also',
  'recommended',
  'summary',
];

export function planRows(trip: number, { suggestions, recommended }: Plan): Cell[][] {
  return suggestions.map(
    ({ roles, metres, seconds, doses, congestedSeconds, sentence, avoids, enters }, i) => [
      trip,
      roles[0],
      rounded(metres, 1),
      rounded(seconds / 60, 3),
      ...DOSE_COLUMNS.map((dose) => rounded(doses[dose] ?? NaN, 3)),
      rounded(congestedSeconds / 60, 2),
      roles.slice(1).join(' '),
      i === recommended,
      [sentence, ...avoids, ...enters].map((said) => say(said, 'en')).join(' '),
    ],
  );
}

/** A trip without a route keeps its row, with no figures and the reason as its summary. */
export function failureRow(trip: number, reason: Note): Cell[] {
  return [trip, 'fastest', ...HEADER.slice(2, -1).map(() => undefined), say(reason, 'en')];
}
