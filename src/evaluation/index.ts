// How well the air models predict readings that were hidden from them.

// What is held out, and which models run
export { PROTOCOLS, SUPPORTS, type Protocol, type Support } from './protocol';
export {
  DEFAULT_RUN,
  KNOBS,
  knobsOf,
  parseRun,
  runOf,
  LEARNING_RUNS,
  QUICK_RUNS,
  STANDARD_RUNS,
  takesInputs,
  type Knob,
  type ModelRun,
} from './runs';
export { foldCount, splitStudy, type Split, type Truth } from './split';

// Predictions
export { crossValidate, type Trial } from './cross-validate';
export { contenders } from './contenders';
export { baselineOf, INVERSE_DISTANCE, type Entry } from './entry';
export { backtest, forecastSkill, type Backtest, type ForecastSkill } from './forecast';
export { outsideEntry, PREDICTION_COLUMNS } from './outside';
export { joinEntries, packEntries, unpackEntries, unpackEntry, type PackedEntry } from './packed-entry';

// Scores
export { contestNotes, plainAnswer, splitNotes, type Answer } from './answer';
export { breakDown, type ErrorBand, type Facet } from './breakdowns';
export { errorSpots, scatterOf, worstSpots, type ErrorSpot, type Scatter } from './error-plots';
export { importanceOf, omissionRuns, type Importance } from './importance';
export { measuresOf, pairsOf, type Comparison, type Quantity } from './pairs';
export { leaderboard, type Contest, type Score } from './scores';
export { atSupport } from './support';
export {
  breakdownTable,
  forecastTable,
  importanceTable,
  metricsTable,
  predictionsTable,
  type ReportTable,
} from './tables';
export { ENTRY_NAMES } from './text';
export type { Figures } from './tally';

// Long-term means, on held-out blocks of streets
export { BLOCK_METRES, holdOutSurveys, type HeldOutSurvey } from './surveys/hold-out';
export type { SurveyMethod } from './surveys/methods';
export { surveyScores, surveyScoreTable, type SurveyScore } from './surveys/scores';
export { surveyScoreText } from './surveys/text';
