import { headerWith, type Dialect } from './dialect';

/** The live tables leave the units out of their headings. */
const UNITS = { so2: 'ppm', no: 'ppm', no2: 'ppm', nox: 'ppm', o3: 'ppm', spm: 'mg/m³', sp: 'mg/m³' };

/** Downloads and live tables of AEROS: hours 1 to 24 in Japan time, each named for its end. */
export const aeros: Dialect = (sheet) => {
  const header = headerWith(sheet, ['時']);
  const hasAll = (...names: string[]): boolean =>
    names.every((name) => header?.some((cell) => cell.startsWith(name)));
  if (!hasAll('測定局コード', '日付') && !hasAll('年', 'nmhc', 'spm')) return undefined;
  return {
    ...sheet,
    format: 'AEROS',
    conventions: { kind: 'stations', zone: 'Asia/Tokyo', hourEnding: true, units: UNITS },
  };
};
