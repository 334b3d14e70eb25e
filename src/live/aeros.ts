import { max, range } from 'd3';
import * as z from 'zod/mini';
import { TOKYO_STATIONS } from '../../data/stations';
import type { Position } from '../core/geo';
import { Problem } from '../core/problem';
import type { Station, StationTable } from '../core/readings';
import { DAY, HOUR } from '../core/time';
import type { Source } from '../formats';
import { readSites, sitesNear } from './aeros-sites';
import { JAPAN_OFFSET, readHour, readWeek, tableOf, type AerosRow } from './aeros-tables';
import { fetchBytes, fetchJson } from './request';
import { text } from './text';

interface AerosRequest {
  relay: string;
  /** The middle of the area to read. */
  area: Position;
  timeoutSeconds?: number;
  /** What was read before, of the same area. Only the hours since are asked for. */
  earlier?: StationTable;
}

const service = 'AEROS';
const FILES_AT_ONCE = 6;

/** Earlier readings are built on only while they span no more than this. */
const LONGEST_SPAN = 9 * DAY;

const STAMP = /^(\d{4})\/(\d\d?)\/(\d\d?) (\d\d?):/;
const metadata = z.object({ latest: z.string().check(z.regex(STAMP)) });

function instantOf(stamp: string): number {
  const [year, month, day, hour] = STAMP.exec(stamp)!.slice(1).map(Number);
  return Date.UTC(year, month - 1, day, hour) - JAPAN_OFFSET;
}

const japanIso = (time: number): string => new Date(time + JAPAN_OFFSET).toISOString();
const dayPath = (time: number): string => japanIso(time).slice(0, 10).replaceAll('-', '/');

/** The hour that ends at midnight is the 24th of its day, or else hour 00 of the next. */
function hourPaths(end: number): string[] {
  const hour = japanIso(end).slice(11, 13);
  return [...(hour === '00' ? [`${dayPath(end - HOUR)}/24`] : []), `${dayPath(end)}/${hour}`];
}

/** Reads a few files at a time. One that fails is done without; when a whole batch does, so are the rest. */
async function gather<Item>(items: Item[], read: (item: Item) => Promise<AerosRow[]>): Promise<AerosRow[]> {
  const rows: AerosRow[] = [];
  for (let first = 0; first < items.length; first += FILES_AT_ONCE) {
    const results = await Promise.allSettled(items.slice(first, first + FILES_AT_ONCE).map(read));
    const tables = results.filter((result) => result.status === 'fulfilled');
    if (!tables.length) break;
    rows.push(...tables.flatMap(({ value }) => value));
  }
  return rows;
}

/** The last week of the stations of an area, up to the newest hour. */
export async function readAeros({
  relay,
  area,
  timeoutSeconds,
  earlier,
}: AerosRequest): Promise<StationTable> {
  const request = (path: string): Parameters<typeof fetchBytes>[0] => ({
    service,
    url: `${relay.replace(/\/+$/, '')}/data/${path}`,
    timeoutSeconds,
  });
  const file = async (path: string): Promise<Source> => ({
    name: path,
    data: await fetchBytes(request(path)),
  });
  const latest = instantOf((await fetchJson(request('sokutei/noudoAll/metadata.json'), metadata)).latest);

  const usable =
    earlier?.time.every((time) => time > latest - LONGEST_SPAN) && max(earlier.time)! > latest - DAY;
  const kept = usable ? earlier : undefined;
  const listed = async (): Promise<Station[]> =>
    readSites(await file(`map/kyokuNoudo/${dayPath(latest - HOUR)}/01.csv`));
  const builtIn = (error: unknown): Station[] => {
    if (!sitesNear(TOKYO_STATIONS, area).length) throw error;
    return TOKYO_STATIONS;
  };
  const sites = kept?.sites ?? sitesNear(await listed().catch(builtIn), area);
  if (!sites.length) throw new Problem(text.noStations);

  const week = async (site: Station): Promise<AerosRow[]> =>
    readWeek(await file(`sokutei/NoudoTime/${site.id}/7day.csv`), site);
  const history = (await gather(kept ? [] : sites, week)).filter(({ end }) => end <= latest);

  // The newest hour that is already known is read again, because some stations report late.
  const known = max(history, ({ end }) => end) ?? (kept ? max(kept.time)! + HOUR : latest - DAY + HOUR);
  const ends = range(latest, Math.min(latest, Math.max(known, latest - DAY + HOUR)) - 1, -HOUR);
  const hour = async (end: number): Promise<AerosRow[]> => {
    const table = await Promise.any(hourPaths(end).map((path) => file(`sokutei/noudoAll/${path}.csv`)));
    return readHour(table, end, sites);
  };
  const rows = [...history, ...(await gather(ends, hour))];
  if (rows.length) return tableOf(rows, kept);
  if (kept) return kept;
  throw new Problem(text.empty, { service });
}
