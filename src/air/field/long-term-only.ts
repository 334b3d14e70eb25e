import type { Pollutant } from '../../core/pollutants';
import type { AirModel } from '../fit';

/** Whether only surveys measured these pollutants, so that the model cannot tell one hour from another. */
export const isLongTermOnly = (
  model: AirModel,
  pollutants: readonly Pollutant[] = model.pollutants,
): boolean => pollutants.every((name) => model.network.pollutants[name]?.fromSurvey);
