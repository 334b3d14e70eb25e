import type { Background } from './background';
import type { DemoPollutant } from './sensor';

/** The share of exhaust NOx that leaves the pipe as NO2; the rest is NO, which consumes ozone. */
const DIRECT_NO2 = 0.17;
/** µg/m³ of particles for each ppb of exhaust NOx. */
const SOOT_PER_NOX = 0.026;
/** The rate of NO2's photolysis under full sun over that of NO + O3, in ppb. */
const FULL_SUN_BALANCE = 17;
/** Stands in for the exhaust that has not yet had time to react, which even darkness leaves. */
const UNMIXED_BALANCE = 3;
/** Beside a road, exhaust is only seconds old: this share of its NO has met ozone. */
const FRESH_REACTED = 0.28;

/** Mixes `exhaustNox` ppb from nearby traffic into the background, and lets NO, NO2 and ozone settle. */
export function mixAir(background: Background, exhaustNox: number): Record<DemoPollutant, number> {
  const direct = DIRECT_NO2 * exhaustNox;
  const nox = background.nox + direct + FRESH_REACTED * (exhaustNox - direct);
  const oxidant = background.oxidant + DIRECT_NO2 * background.nox + direct;
  // The photostationary state: NO × O3 = balance × NO2, with NO + NO2 and O3 + NO2 both conserved.
  const sum = nox + oxidant + UNMIXED_BALANCE + FULL_SUN_BALANCE * background.sunshine;
  const no2 = (sum - Math.sqrt(sum * sum - 4 * nox * oxidant)) / 2;
  return { pm25: background.pm25 + SOOT_PER_NOX * exhaustNox, no2, o3: oxidant - no2 };
}
