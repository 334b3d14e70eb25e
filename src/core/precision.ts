import { clamp } from './clamp';
import { rounded } from './csv';
import type { AirMeasure } from './measures';
import { POLLUTANT_TABLE } from './pollutants';

export const MOST_DECIMALS = 12;

/** The decimals that show so many significant digits of a figure of this size. Whole digits are never dropped. */
export function decimalsFor(size: number, digits: number): number {
  // Rounded first, so that 0.0999 counts as the 0.10 that it will read.
  const shown = Math.abs(Number(size.toPrecision(digits)));
  return shown > 0 ? clamp(digits - 1 - Math.floor(Math.log10(shown)), 0, MOST_DECIMALS) : 0;
}

/** The decimals for reading a measured amount: 0.020, 0.85, 7.5, 25.0, 123 and 25,000. */
export const readableDecimals = (size: number): number =>
  Math.max(decimalsFor(size, 2), Math.abs(size) < 99.95 ? 1 : 0);

/** The same for a pollutant or the index, where a figure near zero earns no more than its monitors tell apart. */
export function levelDecimals(measure: AirMeasure, value: number): number {
  return measure === 'aqi'
    ? 0
    : readableDecimals(Math.max(Math.abs(value), POLLUTANT_TABLE[measure].resolution));
}

/** A measured amount for a file: five significant digits, whatever its unit. */
export const amountCell = (value: number): number => rounded(value, decimalsFor(value, 5));
