import { InvalidArgumentError, Option } from 'commander';
import { AQI_SCALES } from '../core/aqi';

type Parser = (written: string) => number;

export function numberBetween(least: number, most: number): Parser {
  return (written) => {
    if (written.trim() && Number(written) >= least && Number(written) <= most) return Number(written);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumberUpTo(most = Infinity): Parser {
  return (written) => {
    if (/^\d+$/.test(written) && Number(written) <= most) return Number(written);
    throw new InvalidArgumentError(`Give a whole number${most < Infinity ? ` from 0 to ${most}` : ''}.`);
  };
}

export const scaleOption = (): Option =>
  new Option('--scale <scale>', 'the AQI scale').choices(AQI_SCALES).default(AQI_SCALES[0]);

export const formatOption = (): Option =>
  new Option('--format <format>', 'a table, or a shape for each of its rows')
    .choices(['csv', 'geojson'])
    .default('csv');
