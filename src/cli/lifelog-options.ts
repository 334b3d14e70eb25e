import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_THRESHOLD } from '../lifelog/activities/classify';

export function numberBetween(low: number, high: number): (written: string) => number {
  return (written) => {
    if (written.trim() && Number(written) >= low && Number(written) <= high) return Number(written);
    throw new InvalidArgumentError(`Give a number from ${low} to ${high}.`);
  };
}

export const thresholdOption = (): Option =>
  new Option('--threshold <score>', 'an activity that scores less is marked unsure')
    .argParser(numberBetween(0, 1))
    .default(DEFAULT_THRESHOLD);
