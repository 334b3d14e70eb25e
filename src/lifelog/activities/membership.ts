/** What the rules can ask about a stay. The first two are always known; the rest need some days of a trace. */
export const ANFIS_INPUTS = ['arrival', 'duration', 'weekend', 'returns', 'nights', 'usualDuration'] as const;
export type AnfisInput = (typeof ANFIS_INPUTS)[number];

/**
 * `arrival` is the hour of the day. Durations are the base-2 logarithm of hours, since ten minutes matter to an
 * errand and not to a working day. The others run from 0 to 1.
 */
export type StayFeatures = Record<'arrival' | 'duration', number> & Partial<Record<AnfisInput, number>>;

export const onDurationScale = (minutes: number): number => Math.log2(Math.max(1, minutes) / 60);
export const minutesOf = (duration: number): number => 60 * 2 ** duration;

/** A Gaussian membership function. An `open` one stays at 1 on that side of its centre. */
export interface Term {
  input: AnfisInput;
  centre: number;
  width: number;
  open?: 'below' | 'above';
}

/** How many widths a value lies above the centre. Arrival goes round the clock. */
export function widthsAway({ input, centre, width, open }: Term, value: number): number {
  const offset =
    input === 'arrival' ? value - centre - 24 * Math.round((value - centre) / 24) : value - centre;
  return (open === 'below' && offset < 0) || (open === 'above' && offset > 0) ? 0 : offset / width;
}

export function membership(term: Term, value: number): number {
  return Math.exp(-(widthsAway(term, value) ** 2) / 2);
}
