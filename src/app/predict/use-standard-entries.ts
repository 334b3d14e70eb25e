import { useMemo } from 'react';
import { pollutantsBehind, type AirMeasure } from '../../core/measures';
import { memoise } from '../../core/memo';
import { pollutantsIn, type Pollutant } from '../../core/pollutants';
import {
  joinEntries,
  LEARNING_RUNS,
  QUICK_RUNS,
  STANDARD_RUNS,
  type PackedEntry,
  type Split,
} from '../../evaluation';
import type { Job } from '../jobs/use-job';
import { useStudy } from '../state/study';
import { useEntries } from './use-entries';

/** What was on show when each split was first trained on. A later choice must not start that work again. */
const firstShown = memoise((_split: Split): { measure?: AirMeasure } => ({}));

export interface StandardEntries {
  /** The turns that the measure waits for. */
  awaited: Job[];
  /** The turn of the other pollutants, where the measure does not wait for it. */
  others?: Job;
  /** Those that are ready for the measure. */
  entries?: PackedEntry[];
  /** With every pollutant. */
  whole?: PackedEntry[];
}

/** The standard runs in the order that they are looked at: quick ones, learners, and then the other pollutants. */
export function useStandardEntries(split: Split | undefined, measure: AirMeasure): StandardEntries {
  const { stations, traces } = useStudy();
  const measured = pollutantsIn(stations, traces);
  const behind = (own: AirMeasure): Pollutant[] =>
    measured.filter((name) => pollutantsBehind(own).includes(name));
  const first = behind(split ? (firstShown(split).measure ??= measure) : measure);
  const left = measured.filter((name) => !first.includes(name));

  const quick = useEntries(split, QUICK_RUNS, first);
  const learnt = useEntries(quick.data && split, LEARNING_RUNS, first);
  const rest = useEntries(learnt.data && split, STANDARD_RUNS, left);
  const early = useMemo(
    () => quick.data && [...quick.data, ...(learnt.data ?? [])],
    [quick.data, learnt.data],
  );
  const joined = useMemo(() => early && rest.data && joinEntries(early, rest.data), [early, rest.data]);
  const whole = left.length ? joined : learnt.data && early;
  return behind(measure).every((name) => first.includes(name))
    ? { awaited: [quick, learnt], others: rest, entries: early, whole }
    : { awaited: [quick, learnt, rest], entries: whole, whole };
}
