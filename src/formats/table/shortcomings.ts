// Why a sheet gives no readings, in words that name the cause.
import { note, type Note } from '../../core/messages';
import { isPollutant } from '../../core/pollutants';
import { text } from '../text';
import { mostly, samplesOf, type Table } from './header';
import { readHeading } from './heading';
import type { Layout } from './layout';
import type { Sheet } from './sheet';
import { unitNamed } from './units';
import { isQuantity } from './vocabulary';

const FEWEST_HOURS = 23;

/** A header that counts through the hours of a day. */
export function hoursAcross({ name, head }: Sheet): Note | undefined {
  const counts = head.slice(0, 20).some(({ cells }) => {
    const hours = cells
      .flatMap((cell) => /^\D{0,5}(\d\d?)(?::00|\D{1,2})?$/.exec(cell)?.[1] ?? [])
      .map(Number);
    return hours.length >= FEWEST_HOURS && hours[0] <= 1 && hours.every((hour, at) => hour === hours[0] + at);
  });
  return counts ? note(text.hoursAcross, { file: name }) : undefined;
}

/** Why a table cannot hold readings or a list of stations, if it cannot. */
export function shortcoming(table: Table, { columns, time }: Layout): Note | undefined {
  const { sheet, headings, samples } = table;
  const has = (...roles: string[]): boolean => columns.some(({ role }) => roles.includes(role));
  const params = { file: sheet.name, found: headings.filter(Boolean).slice(0, 12).join(', ') };
  // A README that lists the columns has a header too, but prose below it.
  const isData = (row: string[]): boolean =>
    row.length > 1 && row.some((cell) => /^[-+]?\d/.test(cell.normalize('NFKC')));
  if (!samples.some(isData)) return note(text.noRows, { file: sheet.name });
  if (!time) {
    const measures = (column: number): boolean => samples.some((row) => !/^[01]?$/.test(row[column] ?? ''));
    const hasReadings = columns.some(
      ({ role }, at) => (isPollutant(role) || role === 'value') && measures(at),
    );
    const isList = has('station', 'device', 'name') && has('lat', 'position') && !hasReadings;
    return isList ? undefined : note(text.noColumn, { ...params, column: 'time' });
  }
  const clock = headings[time.columns.at(-1)!];
  if (clock && headings.indexOf(clock) < headings.lastIndexOf(clock) && time.start)
    return note(text.sideBySide, params);
  if (columns.some(({ role }) => isQuantity(role) || role === 'value' || role === 'inlet')) return undefined;
  const parameters = headings.findIndex((_, at) => {
    const cells = [...new Set(samplesOf(table, at))];
    return cells.filter((cell) => isPollutant(readHeading(cell).role ?? '')).length > cells.length / 4;
  });
  if (parameters >= 0) return note(text.stationsAcross, { ...params, column: headings[parameters] });
  if (has('lat', 'position')) return undefined;
  if (columns.every(({ role }) => role === 'time' || role === 'ignore')) return note(text.onlyTimes, params);
  // A figure with a unit is some reading, as is whatever the user has vouched for.
  const isReading = columns.some(
    ({ label, unit, corrected }, at) =>
      corrected ||
      isQuantity(readHeading(label).role ?? '') ||
      (unitNamed(unit ?? '') && mostly(samplesOf(table, at), (cell) => /\d/.test(cell))),
  );
  return isReading ? undefined : note(text.notReadings, params);
}
