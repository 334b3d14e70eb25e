import { plainName } from '../table/heading';
import type { Sheet } from '../table/sheet';
import { rewritten, type Rewrite } from './reshape';

/** The last cell that is filled, up to a column: a site's details stand over the first of its columns only. */
const over = (cells: string[] = [], column: number): string =>
  cells.slice(1, column + 1).findLast(Boolean) ?? '';

function siteRewrite(): Rewrite {
  const details = new Map<string, string[]>();
  let channels: { column: number; unit: number; about: string[] }[] = [];
  return (cells) => {
    const label = plainName(cells[0]);
    if (label === 'date') {
      const names = cells.map(plainName);
      const detailsOver = (column: number): string[] =>
        ['sitename', 'latitude', 'longitude', 'sitetype'].map((name) => over(details.get(name), column));
      channels = names.flatMap((_, column) =>
        names[column + 1] === 'status'
          ? {
              column,
              unit: names[column + 2] === 'unit' ? column + 2 : column + 1,
              about: [...detailsOver(column), cells[column].replaceAll(/<.*?>/g, '')],
            }
          : [],
      );
    } else if (/^\d/.test(label)) {
      return channels.flatMap(({ column, unit, about }) => {
        // A status reads "V ugm-3 (BAM)", or has its unit in the next column.
        const [status] = /^[A-Z]\b/i.exec(cells[column + 1] ?? '') ?? [''];
        const written = (cells[unit] ?? '').replace(/^[A-Z]\*?\s+|\s*\(.*/g, '');
        return cells[column] ? [[cells[0], cells[1], ...about, written, cells[column], status]] : [];
      });
    } else if (cells.some(Boolean)) details.set(label || 'sitename', cells);
    return [];
  };
}

const HEADER = ['date', 'time', 'station', 'lat', 'lon', 'kind', 'parameter', 'unit', 'value', 'status'];

/** UK-AIR sets its sites side by side, each with a value and a status for every pollutant. */
export const sitesAsRows = (sheet: Sheet): Sheet => rewritten(sheet, HEADER, siteRewrite);
