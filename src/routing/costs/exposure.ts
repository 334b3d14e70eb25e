import { max } from 'd3';
import type { StreetAir, StreetEstimate } from '../../air';
import { POLLUTANT_TABLE, POLLUTANTS, type Pollutant } from '../../core/pollutants';

/** What counts as risk: all pollutants by their effect on health, or one alone. */
export const WEIGHINGS = ['health', ...POLLUTANTS] as const;
export type Weighing = (typeof WEIGHINGS)[number];

/** The two doses that routes are chosen by. */
export const OBJECTIVES = ['risk', 'fumes'] as const;
export type Objective = (typeof OBJECTIVES)[number];

export const DOSES = [...OBJECTIVES, ...POLLUTANTS] as const;
export type Dose = (typeof DOSES)[number];

const harmOf = (pollutant: Pollutant): number => POLLUTANT_TABLE[pollutant].healthCoefficient ?? 0;

/** A main road adds over a quarter to these. The first that was measured stands for a study's fumes. */
const EXHAUST = POLLUTANTS.filter((pollutant) => POLLUTANT_TABLE[pollutant].trafficShare > 0.25);

const fumesAmong = (measured: readonly Pollutant[]): Pollutant | undefined =>
  EXHAUST.find((pollutant) => measured.includes(pollutant));

/** Health risk is given as the amount of this that would do the same harm. */
const [YARDSTICK] = EXHAUST.filter(harmOf);

/** The pollutant whose units a risk is in. */
export const riskPollutant = (weighing: Weighing): Pollutant =>
  weighing === 'health' ? YARDSTICK : weighing;

/** What can count as risk in a study. The first does so unless the traveller picks one pollutant. */
export function weighingsFor(measured: readonly Pollutant[]): Weighing[] {
  if (!measured.length || measured.some(harmOf)) return ['health', ...measured];
  return [...new Set([fumesAmong(measured) ?? measured[0], ...measured])];
}

/** The air on each of many streets. */
export interface StreetExposure {
  /** Whose unit `level` is in. */
  unit: Pollutant;
  /** The concentration that routes are planned on. */
  level: Float32Array;
  /** The standard deviation of the street's own part of it, negative where traffic lowers it. */
  spread: Float32Array;
}

type Exposures = Partial<Record<Dose, StreetExposure>>;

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
    const weight = harmOf(part.unit) / harmOf(YARDSTICK);
    for (let row = 0; row < level.length; row++) {
      level[row] += weight * part.level[row];
      spread[row] += weight * part.spread[row];
    }
  }
  return { unit: YARDSTICK, level, spread };
}

export interface WeighedAir {
  /** What counts as risk: as asked, unless that was health and nothing measured has a health coefficient. */
  weighing: Weighing;
  /** `risk` is absent when the pollutant that it should weigh was not measured. */
  exposures: Exposures;
}

export function weighAir(
  estimates: StreetAir['estimates'],
  { weighing: asked, sensitive }: { weighing: Weighing; sensitive: boolean },
): WeighedAir {
  const parts = POLLUTANTS.flatMap(
    (pollutant) => (estimates[pollutant] && exposureTo(pollutant, estimates[pollutant], sensitive)) ?? [],
  );
  const measured = parts.map(({ unit }) => unit);
  const weighing = asked === 'health' ? weighingsFor(measured)[0] : asked;
  const exposures: Exposures = Object.fromEntries(parts.map((part) => [part.unit, part]));
  const harmful = parts.filter(({ unit }) => harmOf(unit));
  const risk = weighing === 'health' ? harmful.length > 0 && weighed(harmful) : exposures[weighing];
  const fumes = fumesAmong(measured);
  if (risk) exposures.risk = risk;
  if (fumes) exposures.fumes = exposures[fumes];
  return { weighing, exposures };
}
