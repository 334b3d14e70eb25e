import { range } from 'd3';
import { memoise } from '../../core/memo';
import type { Pollutant } from '../../core/pollutants';
import { foldCount, joinEntries, type ModelRun, type PackedEntry, type Split } from '../../evaluation';
import { useAirInputs } from '../air/use-air-inputs';
import { useJob, type Job } from '../jobs/use-job';
import { trainers } from './workers';

const joined = memoise((first: PackedEntry[]) =>
  memoise((second: PackedEntry[]) => joinEntries(first, second)),
);

/** The runs' predictions of every held-out reading, as one job over both trainers. */
export function useEntries(
  split: Split | undefined,
  runs: readonly ModelRun[],
  pollutants?: readonly Pollutant[],
): Job<PackedEntry[]> {
  const inputs = useAirInputs();
  const count = split ? foldCount(split) : 0;
  const middle = Math.ceil(count / 2);
  const trial =
    inputs && split && runs.length && pollutants?.length !== 0
      ? { ...inputs, split, runs, pollutants }
      : undefined;
  const shared = middle < count;
  const first = useJob(trainers[0], 'crossValidate', trial && { ...trial, folds: range(middle) });
  const second = useJob(
    trainers[1],
    'crossValidate',
    trial && shared ? { ...trial, folds: range(middle, count) } : undefined,
  );
  const halves = shared ? [first, second] : [first];
  const unfinished = halves.filter(({ data }) => !data);
  return {
    ...(unfinished.find(({ error }) => error) ?? unfinished[0] ?? first),
    data: first.data && (shared ? second.data && joined(first.data)(second.data) : first.data),
    cancel: () => unfinished.forEach((half) => half.cancel()),
    restart: () => unfinished.forEach((half) => half.restart()),
  };
}
