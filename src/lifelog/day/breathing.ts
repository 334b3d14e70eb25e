import { bisectRight, sum } from 'd3';
import { HOUR_UNKNOWN, GAIT_EFFORTS, inhaledDose, meanOverTime, type Effort, type Estimate } from '../../air';
import type { Activity } from '../../core/lifelog';
import type { Pollutant } from '../../core/pollutants';
import type { Day, Episode, TimeSpan, Travel } from './episodes';

/** In a stay the fixes only wander, so its activity says more than their pace. */
const STAY_EFFORTS: Record<Activity, Effort> = {
  work: 'sitting',
  leisure: 'strolling',
  eating: 'sitting',
  home: 'sitting',
};

export const doingOf = ({ stay, travel }: Episode): Activity | Travel => (stay ? stay.activity : travel);

/** One recorded minute. */
export interface Breath {
  time: number;
  episode: Episode;
  /** NaN where it is neither measured nor estimated. */
  concentration: number;
  /** Less than the minute where the sensor started or stopped in it. */
  hours: number;
  /** In the pollutant's `doseUnit`. */
  dose: number;
  measured: boolean;
}

/** With no readings at the time, a model only repeats its long-run mean, which is no dose of this day. */
function foundedValue(estimate: Estimate | undefined, minute: number): number {
  return estimate && !(estimate.cautions[minute] & HOUR_UNKNOWN) ? estimate.value[minute] : NaN;
}

/** The person's own sensor where it reads, and else the estimate for that minute, which is of the air outdoors. */
export function breathsOf({ episodes, minutes }: Day, pollutant: Pollutant, estimate?: Estimate): Breath[] {
  const starts = episodes.map(({ start }) => start);
  return Array.from(minutes.time, (time, minute) => {
    const episode = episodes[Math.max(0, bisectRight(starts, time) - 1)];
    const reading = minutes.readings[pollutant]?.get(time);
    const { mean: concentration, hours } = reading ?? { mean: foundedValue(estimate, minute), hours: 1 / 60 };
    const effort = episode.stay ? STAY_EFFORTS[episode.stay.activity] : GAIT_EFFORTS[minutes.gait[minute]];
    const dose = inhaledDose(pollutant, concentration, hours, effort);
    return { time, episode, concentration, hours, dose, measured: reading !== undefined };
  });
}

/** The dose of the measured minutes as Explore has it, which knows no activities and goes by the pace throughout. */
export function doseByPace({ minutes }: Day, pollutant: Pollutant): number {
  return sum(minutes.time, (time, minute) => {
    const reading = minutes.readings[pollutant]?.get(time);
    return reading && inhaledDose(pollutant, reading.mean, reading.hours, GAIT_EFFORTS[minutes.gait[minute]]);
  });
}

export interface Intake {
  minutes: number;
  /** Those of them in which the air is known. The dose is of these alone. */
  knownMinutes: number;
  /** Both are NaN where the air is unknown throughout. */
  concentration: number;
  dose: number;
  /** Some of it was spent under a roof, and the air outside stands in. */
  outdoorEstimate: boolean;
}

export function intakeOf(breaths: readonly Breath[]): Intake {
  const known = breaths.filter(({ concentration }) => !Number.isNaN(concentration));
  return {
    minutes: breaths.length,
    knownMinutes: known.length,
    concentration: meanOverTime(known.map(({ concentration, hours }) => ({ mean: concentration, hours })))
      .mean,
    dose: known.length ? sum(known, (breath) => breath.dose) : NaN,
    outdoorEstimate: known.some(
      ({ measured, episode }) => !measured && (episode.stay || episode.travel === 'vehicle'),
    ),
  };
}

/** Below this share of its minutes, a dose is too far short to stand for the whole time. */
const NEARLY_ALL = 0.95;

export const isPartial = ({ minutes, knownMinutes }: Intake): boolean => knownMinutes < NEARLY_ALL * minutes;

export function intakeDuring(breaths: readonly Breath[], { start, end }: TimeSpan): Intake {
  return intakeOf(breaths.filter(({ time }) => time >= start && time < end));
}
