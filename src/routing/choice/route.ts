import { DOSES, type Dose } from '../costs/exposure';
import { intakeRate, type Conditions } from '../costs/conditions';
import { shareOf, sumOver, type PathLeg } from '../search/leg';

/** What a way costs its traveller. */
interface Measures {
  metres: number;
  seconds: number;
  /** Time weighed by the estimated congestion of the street where it is spent. */
  congestedSeconds: number;
  /** In each pollutant's `doseUnit`. */
  doses: Partial<Record<Dose, number>>;
}

export interface Route extends Measures {
  legs: PathLeg[];
}

export function measure(legs: PathLeg[], metres: Float32Array, conditions: Conditions): Route {
  const { seconds, congestion, exposures } = conditions;
  const overTime = (level: Float32Array): number =>
    legs.reduce((sum, leg) => sum + level[leg.edge] * seconds[leg.edge] * shareOf(leg), 0);
  const doses: Measures['doses'] = {};
  for (const dose of DOSES) {
    const exposure = exposures[dose];
    if (exposure) doses[dose] = overTime(exposure.level) * intakeRate(conditions, exposure);
  }
  return {
    legs,
    metres: sumOver(legs, metres),
    seconds: sumOver(legs, seconds),
    congestedSeconds: overTime(congestion),
    doses,
  };
}

/** No worse in time, risk or fumes, so that nobody has a reason to take the other. */
export function beats(route: Measures, other: Measures): boolean {
  return (
    route.seconds <= other.seconds &&
    (route.doses.risk ?? 0) <= (other.doses.risk ?? 0) &&
    (route.doses.fumes ?? 0) <= (other.doses.fumes ?? 0)
  );
}
