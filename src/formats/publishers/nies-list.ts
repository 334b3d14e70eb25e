import type { Sheet } from '../table/sheet';
import { headerWith, rewritten } from './reshape';

/** The station list of NIES, whose positions are in degrees, minutes and seconds, a column each. */
export function inDegrees(sheet: Sheet): Sheet {
  const header = headerWith(sheet, '国環研局番');
  const rewrite = (cells: string[]): string[][] => {
    const cell = (name: string): string => cells[header.indexOf(name)] ?? '';
    const degrees = (axis: string): string => {
      const [whole, minutes, seconds] = ['度', '分', '秒'].map((part) =>
        Number(cell(axis + part).replace(',', '.')),
      );
      return whole ? (whole + minutes / 60 + seconds / 3600).toFixed(6) : '';
    };
    if (!/^\d+$/.test(cell('国環研局番'))) return [];
    return [
      [
        cell('国環研局番'),
        cell('測定局名'),
        cell('測定局名ローマ字'),
        degrees('緯度'),
        degrees('経度'),
        cell('測定局区分'),
      ],
    ];
  };
  return rewritten(sheet, ['station', 'name', 'english name', 'lat', 'lon', 'kind'], () => rewrite);
}
