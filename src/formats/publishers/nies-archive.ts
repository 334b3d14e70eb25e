import { isoDate } from '../../core/time';
import type { Sheet } from '../table/sheet';
import { headerWith, rewritten } from './reshape';

/** Items whose code or scale is not the plain one: the name, the unit, and how many steps make one of it. */
const ITEMS: Record<string, [parameter: string, unit: string, steps: number]> = {
  PMFL: ['pm25', 'µg/m³', 1],
  PMBH: ['pm25', 'µg/m³', 1],
  TEMP: ['temperature', '°C', 10],
  WS: ['wind_speed', 'm/s', 10],
  WD: ['wind_direction', '16 points', 1],
  CO: ['co', 'ppm', 10],
  NMHC: ['nmhc', 'ppm', 100],
  CH4: ['ch4', 'ppm', 100],
  THC: ['thc', 'ppm', 100],
};
const FIRST_MISSING = 9997;
const COMPASS_POINTS = 16;

/** The hourly archive of NIES: a row for each item and day of a fiscal year, with a column for each hour. */
export function hoursAsRows(sheet: Sheet): Sheet {
  const header = headerWith(sheet, '01h');
  const firstHour = header.indexOf('01h');
  const rewrite = (cells: string[]): string[][] => {
    const [fiscalYear, station, item, month, day] = ['年度', '局コード', '項目コード', '月', '日'].map(
      (name) => cells[header.indexOf(`測定${name}`)] ?? '',
    );
    const year = Number(fiscalYear) + (Number(month) < 4 ? 1 : 0);
    const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
    // Every month has 31 rows.
    if (date.getUTCDate() !== Number(day)) return [];
    const [parameter, unit, steps] = ITEMS[item.toUpperCase()] ?? [item, '', 1];
    return cells.slice(firstHour, firstHour + 24).flatMap((cell, hour) => {
      const value = Number(cell);
      const isCalm = parameter === 'wind_direction' && (value < 1 || value > COMPASS_POINTS);
      if (!cell || value >= FIRST_MISSING || isCalm) return [];
      const time = `${isoDate(date.getTime())} ${String(hour + 1).padStart(2, '0')}:00`;
      const scaled = parameter === 'wind_direction' ? value % COMPASS_POINTS : value / steps;
      return [[time, station, parameter, unit, Number.isNaN(value) ? cell : `${scaled}`]];
    });
  };
  return rewritten(sheet, ['time', 'station', 'parameter', 'unit', 'value'], () => rewrite);
}
