import { max } from 'd3';
import type { StreetAir, StreetEstimate } from '../../air/street/street-air';
import { POLLUTANT_TABLE, POLLUTANTS, type Pollutant } from '../../core/pollutants';

/** What counts as risk: all pollutants by their effect on health, or one alone. */
export const WEIGHINGS = ['health', ...POLLUTANTS] as const;
export type Weighing = (typeof WEIGHINGS)[number];

/** What a dose can be of. */
export const DOSES = ['risk', ...POLLUTANTS] as const;
export type Dose = (typeof DOSES)[number];

const harmOf = (pollutant: Pollutant): number => POLLUTANT_TABLE[pollutant].healthCoefficient ?? 0;

/** The air on each of many streets. */
export interface StreetExposure {
  /** Whose unit `level` is in. Weighed pollutants are given as the NO₂ that would do the same harm. */
  unit: Pollutant;
  /** The concentration that routes are planned on. */
  level: Float32Array;
  /** The standard deviation of the street's own part of it, negative where traffic lowers it. */
  spread: Float32Array;
}

export type Exposures = Partial<Record<Dose, StreetExposure>>;

/** A street without an estimate counts as the worst that has one, so that it never looks clean. */
function exposureTo(
  unit: Pollutant,
  estimate: StreetEstimate,
  sensitive: boolean,
): StreetExposure | undefined {
  const planned = sensitive ? estimate.high : estimate.value;
  const level = new Float32Array(planned.length);
  const spread = new Float32Array(planned.length);
  let worst: number | undefined;
  for (let row = 0; row < level.length; row++) {
    if (Number.isNaN(planned[row])) {
      worst ??= max(planned);
      if (worst === undefined) return undefined;
      level[row] = worst;
    } else level[row] = Math.max(0, planned[row]);
    spread[row] = (estimate.increment[row] < 0 ? -1 : 1) * estimate.incrementSpread[row] || 0;
  }
  return { unit, level, spread };
}

/** The same traffic drives every pollutant's increment, so their spreads add with their signs. */
function weighed(parts: StreetExposure[]): StreetExposure {
  const level = new Float32Array(parts[0].level.length);
  const spread = new Float32Array(level.length);
  for (const part of parts) {
    const weight = harmOf(part.unit) / harmOf('no2');
    for (let row = 0; row < level.length; row++) {
      level[row] += weight * part.level[row];
      spread[row] += weight * part.spread[row];
    }
  }
  return { unit: 'no2', level, spread };
}

/** `risk` is absent when the pollutant that it should weigh was not measured. */
export function exposuresOf(
  { estimates }: Pick<StreetAir, 'estimates'>,
  { weighing, sensitive }: { weighing: Weighing; sensitive: boolean },
): Exposures {
  const parts = POLLUTANTS.flatMap(
    (pollutant) => (estimates[pollutant] && exposureTo(pollutant, estimates[pollutant], sensitive)) ?? [],
  );
  const exposures: Exposures = Object.fromEntries(parts.map((part) => [part.unit, part]));
  const harmful = parts.filter(({ unit }) => harmOf(unit));
  const risk = weighing === 'health' ? harmful.length > 0 && weighed(harmful) : exposures[weighing];
  return risk ? { ...exposures, risk } : exposures;
}
