// Photos give estimates of PM2.5 and a day's events. Traces give stays, their activities and the day's story.
export { AlbumAnalyser } from './analyser';
export { isContributed, type Album, type EstimatedPhoto } from './photos/album';
export { importPhotos, measurePhotos, type MeasuredPhoto } from './photos/import';
export { finderByName } from './photos/names';
export { readEach } from './photos/read';
export { timeCell, timeOfPhoto } from './photos/stamp';

// PM2.5 from photos: measure the haze, observe, fit, estimate and share.
export { hazeOf } from './photos/haze-cues';
export { tagsOf } from './photos/tags';
export { observePhotos } from './photos/observe';
export { isReading, MOST_READING, sunHeightOf, type PhotoObservation } from './photos/evidence';
export { fitPhotoModel, intervalOf, LEAST_TRAINING } from './photos/estimate';
export { evaluatePhotos, type PhotoEvaluation } from './photos/evaluate';
export { ESTIMATE_HEADER, estimateRow } from './photos/table';
export { readContributions, writeContributions } from './photos/contributions';
export { mergeContributions, spotsOf } from './photos/spots';

// Events: measure the looks and segment them, against the law of noise.
export { lookOf } from './events/look';
export { eventsOf, segmentPhotos, type LifeEvent, type Segmentation } from './events/events';
export { CLUSTERED_MODES } from './events/clusters';
export { noiseBounds, noiseCeiling, noiseDensity } from './events/marchenko-pastur';

// People: whose each trace is, what they have said of their stays, and the places that their exports hide.
export { peopleOf, type Person } from './people/people';
export { corrects } from './people/labels';
export {
  hiddenPlaces,
  HOME_METRES,
  HOME_SIGNS,
  outside,
  type HiddenPlace,
  type HomeSign,
} from './people/hidden';

// Stays.
export { staysByPerson, type LabelledStay, type Labelling } from './activities/label';
export { DEFAULT_STAY_SETTINGS, isInferred, STAY_METHODS, type StaySettings } from './stays/stay';
export { STAY_HEADER, stayRow } from './stays/table';

// Activities: the classifier, and what explains its answers.
export { TIME_RULES, type ActivityModel } from './activities/rules';
export { conclusionsOf, DEFAULT_THRESHOLD, firingOf, learnFromTable, scoresOf } from './activities/classify';
export {
  ANFIS_INPUTS,
  membership,
  minutesOf,
  onDurationScale,
  type AnfisInput,
  type StayFeatures,
  type Term,
} from './activities/membership';
export {
  ACTIVITY_HEADER,
  activityRow,
  DIARY_COLUMNS,
  diaryIn,
  evaluateDiary,
  learnFromDiary,
  LEAST_TESTED_STAYS,
  situationAt,
  TIME_COLUMNS,
  timesIn,
  type ActivityScores,
} from './activities/table';

// Days.
export {
  breathsOf,
  doseByPace,
  doingOf,
  intakeDuring,
  intakeOf,
  isPartial,
  type Breath,
  type Intake,
} from './day/breathing';
export { dayOf, type Day, type Episode, type TimeSpan, type Travel } from './day/episodes';
export { daysWith, lifeOf, traceOfPhotos, trackNamed, type Life, type LifeInputs } from './day/life';
