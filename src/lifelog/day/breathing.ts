import { bisectRight, mean, sum } from 'd3';
import { inhaledDose, type Effort } from '../../air/dose';
import { CAUTIONS, type Estimate } from '../../air/estimate';
import type { Activity } from '../../core/lifelog';
import type { Pollutant } from '../../core/pollutants';
import type { Day, Episode, Span, Travel } from './episodes';

const EFFORTS: Record<Activity | Travel, Effort> = {
  work: 'sitting',
  leisure: 'strolling',
  eating: 'sitting',
  home: 'sitting',
  walk: 'strolling',
  cycle: 'brisk',
  vehicle: 'sitting',
};

export const doingOf = ({ stay, travel }: Episode): Activity | Travel => (stay ? stay.activity : travel);

/** One recorded minute. */
export interface Breath {
  time: number;
  episode: Episode;
  /** NaN where it is neither measured nor estimated. */
  concentration: number;
  micrograms: number;
  measured: boolean;
}

/** With no readings at the time, a model only repeats its long-run mean, which is no dose of this day. */
function foundedValue(estimate: Estimate | undefined, minute: number): number {
  return estimate && !(estimate.cautions[minute] & CAUTIONS.noReadings) ? estimate.value[minute] : NaN;
}

/** The person's own sensor where it reads, and else the estimate for that minute, which is of the air outdoors. */
export function breathsOf({ episodes, minutes }: Day, pollutant: Pollutant, estimate?: Estimate): Breath[] {
  const starts = episodes.map(({ start }) => start);
  return Array.from(minutes.time, (time, minute) => {
    const episode = episodes[Math.max(0, bisectRight(starts, time) - 1)];
    const reading = minutes.readings[pollutant][minute];
    const measured = !Number.isNaN(reading);
    const concentration = measured ? reading : foundedValue(estimate, minute);
    const micrograms = inhaledDose(pollutant, concentration, 1 / 60, EFFORTS[doingOf(episode)]);
    return { time, episode, concentration, micrograms, measured };
  });
}

export interface Intake {
  minutes: number;
  /** Both are NaN where the air is unknown throughout. */
  concentration: number;
  micrograms: number;
  /** Some of it was spent under a roof, and the air outside stands in. */
  outdoorEstimate: boolean;
}

export function intakeOf(breaths: readonly Breath[]): Intake {
  const known = breaths.filter(({ concentration }) => !Number.isNaN(concentration));
  return {
    minutes: breaths.length,
    concentration: mean(known, (breath) => breath.concentration) ?? NaN,
    micrograms: known.length ? sum(known, (breath) => breath.micrograms) : NaN,
    outdoorEstimate: known.some(
      ({ measured, episode }) => !measured && (episode.stay || episode.travel === 'vehicle'),
    ),
  };
}

export function intakeDuring(breaths: readonly Breath[], { start, end }: Span): Intake {
  return intakeOf(breaths.filter(({ time }) => time >= start && time < end));
}
