import { range } from 'd3';
import { TOP_AQI } from '../core/aqi';
import { UNITS, type AirMeasure } from '../core/measures';
import type { Language } from '../core/messages';
import { levelDecimals, MOST_DECIMALS, readableDecimals } from '../core/precision';

/** Numbers and instants as the user reads them: in their language, and in the study's zone. NaN is a dash. */
export interface Format {
  number: (value: number, decimals?: number) => string;
  /** Of a share from 0 to 1. */
  percent: (share: number, decimals?: number) => string;
  /** With the decimals that suit its size, or the size of the figures that it stands among. */
  amount: (value: number, size?: number) => string;
  /** Of a pollutant or the index, and no finer than is measured. */
  level: (measure: AirMeasure, value: number) => string;
  /** With its unit. */
  air: (measure: AirMeasure, value: number) => string;
  distance: (metres: number) => string;
  duration: (minutes: number) => string;
  time: (instant: number) => string;
  /** Without the year. */
  day: (instant: number) => string;
  date: (instant: number) => string;
  dateTime: (instant: number) => string;
}

export const LOCALES: Record<Language, string> = { en: 'en-GB', ja: 'ja-JP' };

/** Words a wall-clock time, whose UTC fields are the local ones. */
export function wallFormat(
  language: Language,
  options: Intl.DateTimeFormatOptions,
): (wall: number | Date) => string {
  const format = new Intl.DateTimeFormat(LOCALES[language], { ...options, timeZone: 'UTC' });
  return (wall) => format.format(wall);
}

/** From Monday. */
export function weekdayNames(language: Language, weekday: 'short' | 'narrow' = 'short'): string[] {
  return range(1, 8)
    .map((day) => Date.UTC(2024, 0, day))
    .map(wallFormat(language, { weekday }));
}

export function monthNames(language: Language, month: 'short' | 'narrow'): string[] {
  return range(12)
    .map((index) => Date.UTC(2024, index))
    .map(wallFormat(language, { month }));
}

const MISSING = '–';

export function createFormat(language: Language, timeZone: string): Format {
  const locale = LOCALES[language];
  const fixed = range(MOST_DECIMALS + 1).map(
    (digits) =>
      new Intl.NumberFormat(locale, {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        signDisplay: 'negative',
      }),
  );
  const number = (value: number, decimals = 0): string =>
    Number.isFinite(value) ? fixed[decimals].format(value).replace('-', '−') : MISSING;
  const level: Format['level'] = (measure, value) =>
    measure === 'aqi' && value >= TOP_AQI ? `${TOP_AQI}+` : number(value, levelDecimals(measure, value));
  const instants = (options: Intl.DateTimeFormatOptions): Format['time'] => {
    const format = new Intl.DateTimeFormat(locale, { ...options, timeZone });
    return (instant) => (Number.isFinite(instant) ? format.format(instant) : MISSING);
  };
  const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  const [hourUnit, minuteUnit] = language === 'ja' ? ['時間', '分'] : [' h ', ' min'];
  return {
    number,
    amount: (value, size = value) => number(value, readableDecimals(size)),
    level,
    percent: (share, decimals) => (Number.isFinite(share) ? `${number(100 * share, decimals)}%` : MISSING),
    air: (measure, value) =>
      Number.isFinite(value) ? `${level(measure, value)}\u00A0${UNITS[measure]}`.trim() : MISSING,
    distance: (metres) =>
      metres < 995 ? `${number(Math.round(metres / 10) * 10)} m` : `${number(metres / 1000, 1)} km`,
    duration: (minutes) => {
      if (!Number.isFinite(minutes)) return MISSING;
      const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
      return `${hours ? hours + hourUnit : ''}${rest || !hours ? rest + minuteUnit : ''}`.trim();
    },
    time: instants(clock),
    day: instants(day),
    date: instants({ ...day, year: 'numeric' }),
    dateTime: instants({ ...day, ...clock }),
  };
}
