import { Problem } from '../../core/problem';
import { plainName } from '../table/heading';
import type { Sheet } from '../table/sheet';
import { text } from '../text';
import { rewritten, type Rewrite } from './reshape';

/** The columns of one pollutant at one site. */
interface Channel {
  value: number;
  status: number;
  unit: number;
}

const DETAILS = ['sitename', 'latitude', 'longitude', 'sitetype'];

/** The last cell that is filled, up to a column: a site's details stand over the first of its columns only. */
const over = (cells: string[] = [], column: number): string =>
  cells.slice(1, column + 1).findLast(Boolean) ?? '';

/** Every status has the same heading, so among several only its place tells whose it is. */
function channelsOf(headings: string[], file: string): Channel[] {
  const names = headings.map(plainName);
  const values = names.flatMap((name, at) => (/^(date|time|status|unit|)$/.test(name) ? [] : at));
  if (values.length === 1 && names.indexOf('status') === names.lastIndexOf('status')) {
    const status = names.indexOf('status');
    return [{ value: values[0], status, unit: names.includes('unit') ? names.indexOf('unit') : status }];
  }
  return values.map((value) => {
    if (names[value + 1] !== 'status') throw new Problem(text.statusApart, { file, column: headings[value] });
    return { value, status: value + 1, unit: value + (names[value + 2] === 'unit' ? 2 : 1) };
  });
}

function siteRewrite(file: string): Rewrite {
  const details = new Map<string, string[]>();
  let channels: (Channel & { about: string[] })[] = [];
  let [date, time] = [0, 1];
  return (cells) => {
    if (/^\d/.test(cells[date] ?? '')) {
      return channels.flatMap(({ value, status, unit, about }) => {
        // A status reads "V ugm-3 (BAM)", or has its unit in a column of its own.
        const [flag] = /^[A-Z]\b/i.exec(cells[status] ?? '') ?? [''];
        const written = (cells[unit] ?? '').replace(/^[A-Z]\*?\s+|\s*\(.*/g, '');
        return cells[value] ? [[cells[date], cells[time], ...about, written, cells[value], flag]] : [];
      });
    }
    const names = cells.map(plainName);
    if (names.includes('date') && names.includes('time')) {
      [date, time] = [names.indexOf('date'), names.indexOf('time')];
      channels = channelsOf(cells, file).map((channel, _, all) => {
        const upTo = all.length > 1 ? channel.value : Infinity;
        const site = DETAILS.map((name) => over(details.get(name), upTo));
        return { ...channel, about: [...site, cells[channel.value].replaceAll(/<.*?>/g, '')] };
      });
    } else if (cells.some(Boolean)) {
      const at = names.findIndex((name) => DETAILS.includes(name));
      if (at > 0) throw new Problem(text.detailsMoved, { file, label: cells[at] });
      details.set(names[0] || 'sitename', cells);
    }
    return [];
  };
}

const HEADER = ['date', 'time', 'station', 'lat', 'lon', 'kind', 'parameter', 'unit', 'value', 'status'];

/** UK-AIR sets its sites side by side, each with a value and a status for every pollutant. */
export const sitesAsRows = (sheet: Sheet): Sheet => rewritten(sheet, HEADER, () => siteRewrite(sheet.name));
