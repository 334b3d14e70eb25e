// The life of a measurement: raw files, the analyst's edits, and the readings that the two make.
export { colocatedTraces } from './calibration/colocated';
export {
  bestCalibrations,
  calibrationNotes,
  unusedColocations,
  type Calibrating,
  type CalibrationWishes,
} from './calibration/best';
export { calibrationOffers, type CalibrationOffer, type CalibrationRequest } from './calibration/offers';
export { CALIBRATION_NAMES, calibrationNote, equationOf } from './calibration/text';
export { coalesce, type Overlap } from './coalesce';
export { directoryOf, stationPlacer } from './directory';
export { filesInUse, KEEP_FLAGGED, removedIds, zoneOf } from './edits';
export type { Flag } from './flags/flags';
export { traceTable } from './merge';
export { holdsRemoved, readingsOf, withoutRemoved, type Readings } from './readings';
export { cameCalibrated, sensorNamer, type Sensor } from './sensors';
export { summariseStudy, type ColumnSummary, type StudySummary } from './summary';
export { flagNotes } from './text';
export { withEdit, withEditsBack, withoutEdits, isOverruled } from './history';
export { excludableColumns, rawTrace, rowsTaken, type ExcludableColumn, type RawTrace } from './previews';
