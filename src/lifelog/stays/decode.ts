// The likeliest division of a whole trace into rests and travel: Viterbi's algorithm (1967) with a beam, over a hidden
// Markov model in which each rest carries a running estimate of its centre.
import { median, pairs } from 'd3';
import type { Position } from '../../core/geo';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time';
import { degreesEast } from '../people/fixes';
import { squareMetresApart, type Sighting } from './sightings';

/** In metres a millisecond. */
export const WALKING_SPEED = 1.4 / SECOND;
/** About as long as a trip takes. After so long, a change between rest and travel is as likely as none. */
const USUAL_SPELL = 20 * MINUTE;
/** A resting phone falls silent, and notices within a few minutes that it is moving again. */
const WAKING_TIME = 3 * MINUTE;
/** It is also as far as a phone that places itself by radio drifts indoors. */
export const WAKING_METRES = WALKING_SPEED * WAKING_TIME;
export const NIGHT_LENGTH = 8 * HOUR;
/** From one evening to the next morning. In a longer silence a person may have been anywhere. */
const LONGEST_SILENCE = 2 * NIGHT_LENGTH;
const BEAM = 6;

/** The sightings `from` to `to` are of one place. */
export interface Rest extends Position {
  from: number;
  to: number;
  /** Whether the silence after it was spent there, and not with the phone off. */
  lingered: boolean;
  before?: Rest;
}

interface Path {
  logLikelihood: number;
  /** The last rest that it has finished. */
  before?: Rest;
}

interface Resting extends Path, Position {
  from: number;
  /** Of the centre, in square metres. */
  variance: number;
}

export interface Evidence {
  /** How far from its centre a person usually is during a rest. */
  spreadMetres: number;
  /** The stays that are known to have lasted as long as a night, and whether one was at a given place. */
  nights: number;
  sleptAt: (at: Position) => boolean;
}

/**
 * The density of a step whose median length is given, but for a constant: Student's t in the plane, with two degrees of
 * freedom. Its long tail serves for stray fixes and for vehicles alike.
 */
function logDensity(squareMetres: number, squareMedian: number): number {
  return Math.log(squareMedian / (squareMedian + squareMetres) ** 2);
}

const logChance = (odds: number): number => Math.log(odds / (1 + odds));

/** The centre moves towards a sighting by its precision, which is the less the further out it lies. */
function absorb(resting: Resting, seen: Sighting, squareError: number): void {
  const squareMetres = squareMetresApart(resting, seen);
  resting.logLikelihood += logDensity(squareMetres, squareError + resting.variance);
  const noise = squareError * (1 + squareMetres / (squareError + resting.variance));
  const gain = resting.variance / (resting.variance + noise);
  resting.lat += gain * (seen.lat - resting.lat);
  resting.lon = degreesEast(0, resting.lon + gain * degreesEast(resting.lon, seen.lon));
  resting.variance *= 1 - gain;
}

/** How believable it is that a silence which ends in this sighting was spent at a place, as a logarithm. */
function logSpentAt(place: Position, gap: number, seen: Sighting, { nights, sleptAt }: Evidence): number {
  if (gap < NIGHT_LENGTH) return 0;
  // The chance of a new bed falls with each night that is known, as in the Chinese restaurant process.
  if (!sleptAt(place)) return gap <= LONGEST_SILENCE ? -Math.log(1 + nights) : -Infinity;
  const wokeThere = squareMetresApart(place, seen) <= WAKING_METRES ** 2;
  return gap <= (wokeThere ? DAY : LONGEST_SILENCE) ? 0 : -Infinity;
}

function restOf({ lat, lon, from, before }: Resting, to: number, lingered: boolean): Rest {
  return { lat, lon, from, to, lingered, before };
}

export function decodeRests(sightings: readonly Sighting[], evidence: Evidence): Rest[] {
  const usualGap = median(pairs(sightings, (a, b) => b.time - a.time)) ?? MINUTE;
  const logStop = logChance(Math.max(MINUTE, usualGap) / USUAL_SPELL);
  let moving: Path = { logLikelihood: 0 };
  let beam: Resting[] = [];

  sightings.forEach((seen, now) => {
    const last = sightings[now - 1] ?? seen;
    const gap = Math.max(MINUTE, seen.time - last.time);
    const [logChange, logSame] = [logChance(gap / USUAL_SPELL), logChance(USUAL_SPELL / gap)];
    // A stated accuracy bounds most errors, so the usual one is about half of it.
    const squareError = Math.max(evidence.spreadMetres, seen.accuracy / 2) ** 2;
    const logTravel = (from: Position, time: number): number =>
      logDensity(squareMetresApart(from, seen), (WALKING_SPEED * time) ** 2 + 2 * squareError);
    // Google Timeline gives a visit of any length as the very same position at its start and its end.
    const isVisit = seen.lat === last.lat && seen.lon === last.lon;

    // Either the person was travelling already, or has left one of the rests since, or is still there.
    moving = { before: moving.before, logLikelihood: moving.logLikelihood + logSame + logTravel(last, gap) };
    for (const resting of beam) {
      const logSpent = isVisit ? 0 : logSpentAt(resting, gap, seen, evidence);
      const [woken, unseen] = [
        logSpent + logTravel(resting, Math.min(gap, WAKING_TIME)),
        logTravel(resting, gap),
      ];
      const logLikelihood = resting.logLikelihood + logChange + Math.max(woken, unseen);
      if (logLikelihood > moving.logLikelihood)
        moving = { logLikelihood, before: restOf(resting, now - 1, woken >= unseen) };
      resting.logLikelihood += logSame + logSpent;
      absorb(resting, seen, squareError);
    }
    const { lat, lon } = seen;
    beam.push({
      lat,
      lon,
      from: now,
      variance: squareError,
      before: moving.before,
      logLikelihood: moving.logLikelihood + logStop,
    });
    beam = beam.sort((a, b) => b.logLikelihood - a.logLikelihood).slice(0, BEAM);
  });

  const rests: Rest[] = [];
  let rest =
    beam[0]?.logLikelihood > moving.logLikelihood
      ? restOf(beam[0], sightings.length - 1, false)
      : moving.before;
  for (; rest; rest = rest.before) rests.push(rest);
  return rests.toReversed();
}
