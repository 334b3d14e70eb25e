import type { Pollutant } from '../../core/pollutants';
import { NORMAL_90 } from '../../learn/distributions';
import type { Estimate } from '../estimate';
import { SHIFT } from './correction/evidence';
import type { PollutantPattern } from './pattern';
import { likenessToNo2 } from './share';

type Interval = Omit<Estimate, 'cautions'>;

/** The first Cornish-Fisher term of the shifted log-normal, by which an interval reaches further up than down. */
const SKEW = (NORMAL_90 ** 2 - 1) / 2 / (1 + SHIFT);

/** Moves one estimate to a new value, and widens its interval by what is not known of its street. */
export function moveTo({ value, low, high }: Interval, row: number, moved: number, spread: number): void {
  const below = value[row] - low[row];
  const above = high[row] - value[row];
  const skew = SKEW * Math.min(1, spread);
  const down = moved * spread * (NORMAL_90 - skew);
  const up = moved * spread * (NORMAL_90 + skew);
  value[row] = moved;
  low[row] = Math.max(0, moved - Math.sqrt(below * below + down * down));
  high[row] = moved + Math.sqrt(above * above + up * up);
}

/** However clean the hour, a street that was measured low keeps this share of the stations' air. */
const LEAST_SHARE = 0.2;

/**
 * Puts an hour's estimates into the streets' pattern, in place. What was measured of NO₂ grows and shrinks with the
 * hour's level, since both are local exhaust. Particles mostly come from afar, so their local part stays as it is.
 */
export function applyPattern(estimate: Interval, pattern: PollutantPattern, pollutant: Pollutant): void {
  const { district, measured, expected, spread } = pattern;
  const local = Math.min(1, Math.abs(likenessToNo2(pollutant)));
  for (let row = 0; row < district.length; row++) {
    const level = estimate.value[row] * district[row];
    const added = (measured[row] - 1) * (local * level + (1 - local) * expected[row]);
    moveTo(estimate, row, Math.max(LEAST_SHARE * level, level + added), spread[row]);
  }
}
