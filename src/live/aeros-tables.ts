import { csvLines, type Cell } from '../core/csv';
import { importOf } from '../core/measurements';
import type { Station, StationTable } from '../core/readings';
import { HOUR, isoTime } from '../core/time';
import { importFiles, readColumnsOf, type Source } from '../formats';
import { TOKYO_ZONE } from './area';

/** Japan has no summer time. */
export const JAPAN_OFFSET = 9 * HOUR;

// Cells are read as text, so that one odd mark in a table of the whole country costs only that cell.
const MEASURED = {
  NO2: 'text?',
  OX: 'text?',
  'PM2.5': 'text?',
  WS: 'text?',
  TEMP: 'text?',
  HUM: 'text?',
  WD: 'text?',
} as const;
const MEASURED_HEADINGS = [
  'no2 (ppm)',
  'o3 (ppm)',
  'pm25',
  'wind_speed',
  'temperature',
  'humidity',
  'wind_direction',
];

/** One station's hour. */
export interface AerosRow {
  site: Station;
  end: number;
  cells: Cell[];
}

const numberIn = (cell = ''): number => (cell.trim() ? Number(cell) : NaN);

function rowsOf(
  columns: Record<keyof typeof MEASURED, string[] | undefined>,
  places: { site?: Station; end: number }[],
): AerosRow[] {
  const { NO2, OX, 'PM2.5': fine, WS, TEMP, HUM, WD } = columns;
  return places.flatMap(({ site, end }, row) => {
    const numbers = [NO2, OX, fine, WS, TEMP, HUM].map((column) => numberIn(column?.[row]));
    if (!site || Number.isNaN(end) || numbers.slice(0, 3).every(Number.isNaN)) return [];
    return [{ site, end, cells: [...numbers, WD?.[row].replace(/^-+$/, '')] }];
  });
}

/** The table of every station for the hour that ends at `end`. */
export async function readHour(file: Source, end: number, sites: Station[]): Promise<AerosRow[]> {
  const { columns } = await readColumnsOf(file, { 測定局コード: 'text', ...MEASURED });
  const byCode = new Map(sites.map((site) => [site.id, site]));
  return rowsOf(
    columns,
    columns.測定局コード.map((code) => ({ site: byCode.get(code), end })),
  );
}

/** The table of one station's week. */
export async function readWeek(file: Source, site: Station): Promise<AerosRow[]> {
  const { columns } = await readColumnsOf(file, {
    年: 'number',
    月: 'number',
    日: 'number',
    時: 'number',
    ...MEASURED,
  });
  const { 年: year, 月: month, 日: day, 時: hour } = columns;
  const endOf = (row: number): number =>
    Date.UTC(year[row], month[row] - 1, day[row], hour[row]) - JAPAN_OFFSET;
  return rowsOf(
    columns,
    Array.from(year, (_, row) => ({ site, end: endOf(row) })),
  );
}

/** Goes through the importer, which knows the units and the wind's names. Flags are left to the study. */
export async function tableOf(rows: AerosRow[], earlier?: StationTable): Promise<StationTable> {
  const lines = rows.map(({ site: { id, name, lat, lon, kind }, end, cells }) => {
    return [isoTime(end - HOUR), id, name, lat, lon, kind, ...cells];
  });
  const header = ['time', 'station', 'name', 'lat', 'lon', 'kind', ...MEASURED_HEADINGS];
  const file = { name: 'AEROS.csv', data: new TextEncoder().encode(csvLines([header, ...lines])) };
  const into = earlier && {
    imports: [importOf('earlier', { stations: earlier })],
    edits: [],
    zone: TOKYO_ZONE,
  };
  const { stations } = await importFiles([file], {
    into,
    kind: 'stations',
    hourEnding: false,
    keepFlagged: true,
  });
  // The table has no column for a station's English name.
  const whole = new Map(
    [...(earlier?.sites ?? []), ...rows.map(({ site }) => site)].map((site) => [site.id, site]),
  );
  return { ...stations, sites: stations.sites.map((site) => whole.get(site.id) ?? site) };
}
