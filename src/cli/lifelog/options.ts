import { Option } from 'commander';
import { DEFAULT_THRESHOLD } from '../../lifelog';
import { numberBetween } from '../option-values';

export const thresholdOption = (): Option =>
  new Option('--threshold <score>', 'an activity that scores less is marked unsure')
    .argParser(numberBetween(0, 1))
    .default(DEFAULT_THRESHOLD);

export const zoneOption = (): Option =>
  new Option(
    '--zone <zone>',
    'of clocks that name none (default: that of the position, else they are left as they are)',
  );
