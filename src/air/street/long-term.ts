import { mapValues } from '../../core/records';
import { unknownStreets } from '../../core/streets';
import { NORMAL_90 } from '../../learn/distributions';
import { CAUTIONS, emptyEstimate, type AirEstimates, type AirQueries } from '../estimate';
import { reachOf } from '../field/field';
import { sillOf } from './correction/apply';
import { SHIFT } from './correction/evidence';
import { moveTo } from './hourly';
import { longTermMiss } from './long-term-levels';
import { patternOf, type StreetsFitted } from './pattern';

/** Beyond the network's reach may be another town, whose level differs by about this share. */
const FAR_MISS = 0.3;

/** The mean over the stations' whole period, or at the level of the surveys where there are any. */
export function longTermAir(
  model: StreetsFitted,
  { lat, lon, roadside, streets }: Omit<AirQueries, 'time'>,
): AirEstimates {
  const { lattice, pollutants } = patternOf(
    model,
    { lat, lon, streets: streets ?? unknownStreets(lat.length) },
    roadside,
  );
  return mapValues(pollutants, ({ levels, expected, measured, spread, familiarity }, pollutant) => {
    const [{ field, fromSurvey }, correction] = [
      model.network.pollutants[pollutant]!,
      model.street.corrections[pollutant],
    ];
    const surveyed = correction && !Number.isNaN(correction.level);
    const shift = surveyed ? Math.exp(correction.level + sillOf(correction) / 2) : 1;
    const [estimate, stationMetres] = [emptyEstimate(lat.length), lattice.read(levels.stationMetres)];
    const miss = surveyed ? 0 : longTermMiss(field);
    for (let row = 0; row < lat.length; row++) {
      const far = fromSurvey ? !familiarity[row] : stationMetres[row] > reachOf(field) && !familiarity[row];
      const value = expected[row] * Math.max(0, (measured[row] + SHIFT) * shift - SHIFT);
      const reach = NORMAL_90 * value * (far ? Math.hypot(miss, FAR_MISS) : miss);
      estimate.low[row] = -reach;
      estimate.high[row] = reach;
      estimate.cautions[row] = far ? CAUTIONS.far : 0;
      moveTo(estimate, row, value, spread[row]);
    }
    return estimate;
  });
}
