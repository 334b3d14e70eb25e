// The air at any time and place, and what a person breathes of it.

// Models
export { dataUntil, type AirData } from './data';
export {
  fitAirModel,
  fitAirModels,
  fitStationField,
  withStations,
  type AirModel,
  type StationField,
} from './fit';
export { DEFAULT_SETTINGS, INPUT_GROUPS, MODEL_KINDS, type InputGroup, type ModelSettings } from './settings';
export { airDataOf, type AirInputs } from './study-data';

// Estimates
export {
  cautionNames,
  CAUTIONS,
  HOUR_UNKNOWN,
  NORMAL_90,
  type AirEstimates,
  type AirQueries,
  type Caution,
  type Estimate,
} from './estimate';
export { fillGaps, predictInTraces } from './gaps/fill';
export { sensorColumn } from './learner/gains';
export { predictAir, predictAtAnyTime, predictEach, withSpots } from './predict';
export { AIR_REACH_KILOMETRES, beyondReach } from './reach';
export { pointsOf } from './street/correction/evidence';
export { featuresOf as landUseFeatures } from './street/correction/features';
export { isLongTermOnly } from './field/long-term-only';
export { longTermAir } from './street/long-term';
export { reasonNote, streetReasons, type StreetReason } from './street/reasons';
export { streetAir, type StreetAir, type StreetEstimate } from './street/street-air';
export { airSurface, type AirSurface, type SurfaceRequest } from './surface';

// Exposure and dose
export { inhaledDose, type Effort } from './dose';
export { durationsOf, meanOverTime, measuredMinutes, type TimedMean } from './exposure';
export { GAIT_EFFORTS, gaitsOf, type Gait } from './gait';

// Words
export { sensorNotes } from './notes';
export { cautionNotes, INPUT_NAMES, MODEL_NAMES } from './text';
