import { NORMAL_90 } from '../../air';
import { clamp } from '../../core/clamp';
import { RADIANS } from '../../core/geo';
import { PHOTO_TAGS } from '../../core/lifelog';
import { DAY, dayNumber, wallClock } from '../../core/time';
import { inCompany } from './company';
import {
  ANY_CITY,
  combined,
  evidenceOf,
  sunHeightOf,
  type LogNormalEstimate,
  type PhotoObservation,
} from './evidence';
import { cuesOf, flawOf, type Flaw } from './haze-cues';
import { fitGaussianProcess, type PhotoInputs } from './gaussian-process';

export const LEAST_TRAINING = { photos: 8, days: 3 };
/** A model answers for dark or featureless frames only if it has been shown this many with readings. */
const LEAST_FLAWED = 3;

export type Refusal = Flaw | 'indoors';

export interface PhotoEstimate {
  /** From the picture and the user's words. */
  photo: LogNormalEstimate;
  /** With the stations' estimate as well, where there is one. */
  best: LogNormalEstimate;
  /** What the photo adds to an air map, which has its own idea of what is usual. */
  reading: LogNormalEstimate;
}

interface PhotoModel {
  /** How many photos it learned from; 0 when there were too few. */
  trainedOn: number;
  estimate: (observation: PhotoObservation) => PhotoEstimate | Refusal;
}

/** The median and the ends of the 90% interval, in µg/m³. */
export function intervalOf({ log, spread }: LogNormalEstimate): { pm25: number; low: number; high: number } {
  return {
    pm25: Math.exp(log),
    low: Math.exp(log - NORMAL_90 * spread),
    high: Math.exp(log + NORMAL_90 * spread),
  };
}

export function logNormalOf(pm25: number, high: number): LogNormalEstimate | undefined {
  if (!(high > pm25)) return undefined;
  return { log: logOfReading(pm25), spread: Math.max(0.05, Math.log(high / Math.max(1, pm25)) / NORMAL_90) };
}

/** Below 1 µg/m³ a sensor shows its own noise. */
const logOfReading = (pm25: number): number => Math.log(Math.max(1, pm25));

/** A portable sensor is out by about a third. */
export const readingAsEstimate = (pm25: number): LogNormalEstimate => ({
  log: logOfReading(pm25),
  spread: 0.3,
});

/** A photo without a time counts as a day of its own. */
export function daysOf(observations: readonly PhotoObservation[], zone: string): number[] {
  return observations.map(({ time }, i) => (Number.isNaN(time) ? -1 - i : dayNumber(wallClock(zone)(time))));
}

/** Seen from the Earth's centre. At any one place the sun's height is linear in it, so no position is needed. */
function sunDirection(time: number): number[] {
  const turn = (2 * Math.PI * time) / DAY;
  const declination = -23.44 * RADIANS * Math.cos((turn + 20 * Math.PI) / 365.2422);
  return [
    Math.sin(declination),
    Math.cos(declination) * Math.cos(turn),
    Math.cos(declination) * Math.sin(turn),
  ];
}

function pointOf(observation: PhotoObservation, prior: LogNormalEstimate): PhotoInputs {
  const tags = PHOTO_TAGS.map((tag) => Number(observation.tags.includes(tag)));
  return {
    picture: observation.haze,
    context: [
      sunHeightOf(observation),
      ...sunDirection(observation.time),
      ...tags,
      prior.log,
      evidenceOf(observation).log,
    ],
  };
}

type Learned = (observation: PhotoObservation) => LogNormalEstimate;

/** Learns what physics and a prior get wrong. Undefined where there is too little to learn from. */
function learn(
  observations: readonly PhotoObservation[],
  zone: string,
  priorOf: Learned,
  strengths = [1],
): Learned | undefined {
  const days = daysOf(observations, zone);
  if (observations.length < LEAST_TRAINING.photos || new Set(days).size < LEAST_TRAINING.days)
    return undefined;
  const untrained = (observation: PhotoObservation): number =>
    combined(priorOf(observation), evidenceOf(observation)).log;
  const errorAt = fitGaussianProcess(
    observations.map((own, i) => ({
      ...pointOf(own, priorOf(own)),
      day: days[i],
      value: logOfReading(own.pm25) - untrained(own),
    })),
    strengths,
  );
  return (observation) => {
    const { log, spread } = errorAt(pointOf(observation, priorOf(observation)));
    return { log: untrained(observation) + log, spread };
  };
}

function refusalsAfter(
  training: readonly PhotoObservation[],
): (observation: PhotoObservation) => Refusal | undefined {
  const flaws = training.map(({ haze }) => flawOf(cuesOf(haze)));
  const isFamiliar = (flaw: Flaw): boolean => flaws.filter((own) => own === flaw).length >= LEAST_FLAWED;
  return ({ haze, tags }) => {
    if (tags.includes('indoors')) return 'indoors';
    const flaw = flawOf(cuesOf(haze));
    return flaw && !isFamiliar(flaw) ? flaw : undefined;
  };
}

/** The photos with a reading that a model can learn from. */
export function trainingSetOf(observations: readonly PhotoObservation[]): PhotoObservation[] {
  const read = observations.filter(({ pm25 }) => pm25 >= 0);
  const refusalOf = refusalsAfter(read);
  return read.filter((observation) => !refusalOf(observation));
}

/**
 * Learns from those of the photos that have a sensor reading, and rests on physics where they are too few. A trained
 * model steadies each estimate by the photos of `company` that were taken near it.
 */
export function fitPhotoModel(
  observations: readonly PhotoObservation[],
  zone: string,
  company: readonly PhotoObservation[] = [],
): PhotoModel {
  const training = trainingSetOf(observations);
  const learnedAlone = learn(training, zone, () => ANY_CITY);
  const withStations = learn(
    training.filter(({ stations }) => stations),
    zone,
    ({ stations }) => stations!,
    // Beside a good station, a picture may have little to add.
    [1, 1 / 16, 1 / 256],
  );
  const refusalOf = refusalsAfter(learnedAlone ? training : []);
  const alone =
    learnedAlone &&
    inCompany(
      (own) => doubted(learnedAlone(own), combined(ANY_CITY, evidenceOf(own))),
      company.filter((own) => !refusalOf(own)),
    );
  const estimate = (observation: PhotoObservation): PhotoEstimate | Refusal => {
    const refusal = refusalOf(observation);
    if (refusal) return refusal;
    const evidence = evidenceOf(observation);
    const learned = alone?.(observation);
    const [photo, reading] = [learned ?? combined(ANY_CITY, evidence), learned ?? evidence];
    const { stations } = observation;
    if (!stations) return { photo, best: photo, reading };
    const best = withStations
      ? doubted(withStations(observation), combined(stations, evidence))
      : combined(stations, reading);
    return { photo, best, reading };
  };
  return { trainedOn: alone ? training.length : 0, estimate };
}

/** Far from its training photos a model's guess runs wild while its spread grows, so physics takes over by degrees. */
function doubted(learned: LogNormalEstimate, physical: LogNormalEstimate): LogNormalEstimate {
  const doubt = clamp(learned.spread / ANY_CITY.spread - 1, 0, 1);
  return {
    log: learned.log + doubt * (physical.log - learned.log),
    spread: Math.min(learned.spread, ANY_CITY.spread),
  };
}
