export { dataUntil, type AirData } from './data';
export { fitAirModel, fitAirModels, fitStationField, withStations } from './fit';
export type { AirModel, StationField } from './fit';
export { predictAir, predictEach, withSpots } from './predict';
export { DEFAULT_SETTINGS, INPUT_GROUPS, MODEL_KINDS } from './settings';
export type { ModelSettings } from './settings';
