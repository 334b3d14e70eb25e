import { greatest, rollup } from 'd3';
import { note, type Note } from '../../core/messages';
import { codeOf } from '../../core/names';
import { isPollutant } from '../../core/pollutants';
import type { Station, Trace, WordColumn } from '../../core/readings';
import type { Rows } from '../../core/rows';
import { stemOf } from '../source';
import { text } from '../text';
import { isOneSpot } from './movement';
import { homesOf, numberSeries, completedIds, type KeyWords, type Placed } from './series';
import type { Key } from './vocabulary';

/** One table's rows, in the file's order. Times where `local` is 1 still wait for their zone. */
interface BatchRows {
  file: string;
  rows: Rows;
  units: Record<string, string>;
  local: Uint8Array;
  /** The zone that the user, the file or its format names. */
  zone?: string;
  /** For where nothing else gives one. */
  fallbackZone?: string;
  standardTime?: boolean;
}

export interface StationBatch extends BatchRows {
  kind: 'stations';
  sites: Station[];
  /** The table does not say which stations are at a roadside. */
  kindUnsaid: boolean;
  hourEnding: boolean;
}

export interface TraceName extends Omit<Trace, 'start' | 'end'> {
  /** The file says where this trace starts and ends, so it is never split. */
  named: boolean;
}

export interface TraceBatch extends BatchRows {
  kind: 'traces';
  traces: TraceName[];
  channelSpread?: number;
  /** Shared by the tables that are stacked in one sheet. */
  origin: symbol;
}

export type Batch = StationBatch | TraceBatch;

export const isRoadside = (kind: string): boolean =>
  /^2$|road|traffic|kerb|curb|自排|自動車|沿道/i.test(kind.normalize('NFKC'));

/** A spreadsheet may have saved the code 27104010 as 27,104,010 or 27104010.0. */
const SPREADSHEET_CODE = /^\d{1,2}(?:[,.\s]\d{3}){2}$|^\d{4,}[.,]0$/;
const plainCode = (written: string): string => written.replaceAll(/[.,]0$|\D/g, '');

const wordAt = (column: WordColumn | undefined, row: number): string | undefined =>
  column?.words[column.index[row]] || undefined;

/** Names that differ only in how they were typed become one. */
function inCommonestSpelling({ words, index }: WordColumn): WordColumn {
  const counts = new Uint32Array(words.length);
  for (let row = 0; row < index.length; row++) counts[index[row]]++;
  const commonest = rollup(
    words.keys(),
    (alike) => greatest(alike, (word) => counts[word])!,
    (word) => codeOf(words[word]),
  );
  const numbers = words.map((word) => commonest.get(codeOf(word))!);
  return commonest.size < words.length
    ? { words, index: index.map((word) => numbers[word]) }
    : { words, index };
}

/** Who a table's rows belong to. `used` are the keys that this has taken up; the others are tags. */
interface Owners {
  series: Uint32Array;
  used: Key[];
}

export function stationsIn(
  file: string,
  keys: KeyWords,
  placed: Placed,
): Owners & { sites: Station[]; notes: Note[] } {
  const idKey = (['station', 'device', 'name', 'trace'] as const).find((key) => keys[key]);
  const ids =
    !idKey && isOneSpot(placed)
      ? { words: [''], index: new Uint32Array(placed.lat.length) }
      : completedIds(idKey && keys[idKey], placed);
  const { series, firsts } = numberSeries([ids], placed.lat.length);
  const { homes, moved } = homesOf(placed, series, firsts.length);
  const sites = firsts.map((row, site): Station => {
    const id =
      (idKey || firsts.length > 1 ? wordAt(ids, row) : undefined)?.replace(SPREADSHEET_CODE, plainCode) ??
      stemOf(file);
    const englishName = wordAt(keys.englishName, row);
    return {
      id,
      name: wordAt(keys.name, row) ?? id,
      ...(englishName && { englishName }),
      lat: placed.lat[homes[site]] ?? NaN,
      lon: placed.lon[homes[site]] ?? NaN,
      kind: isRoadside(wordAt(keys.kind, row) ?? '') ? 'roadside' : 'general',
    };
  });
  const notes = [...moved]
    .slice(0, 1)
    .map((site) => note(text.stationMoved, { file, count: moved.size, station: sites[site].id }));
  return { series, sites, notes, used: [...(idKey ? [idKey] : []), 'name', 'englishName', 'kind'] };
}

/** `serial` names the sensor of rows that name none. */
export function tracesIn(
  file: string,
  given: KeyWords,
  length: number,
  serial?: string,
): Owners & { traces: TraceName[] } {
  const keys = { ...given, device: given.device && inCommonestSpelling(given.device) };
  const idKey = (['trace', 'device', 'station', 'person', 'route'] as const).find((key) => keys[key]);
  const used = [...new Set<Key>([idKey ?? 'trace', 'person', 'route', 'device', 'calibrated'])];
  // Two people may each have a walk 1, but a named walk stays whole when it changes route.
  const parts = used
    .filter((key) => key !== 'calibrated' && (key !== 'route' || !keys.trace))
    .flatMap((key) => keys[key] ?? []);
  const { series, firsts } = numberSeries(parts, length);
  const traces = firsts.map((row): TraceName => {
    const [person, route, sensor = serial] = [keys.person, keys.route, keys.device].map((key) =>
      wordAt(key, row),
    );
    const calibrated = wordAt(keys.calibrated, row)?.toLowerCase().split(/\s+/).filter(isPollutant);
    return {
      id: wordAt(idKey && keys[idKey], row) ?? stemOf(file),
      ...(person && { person }),
      ...(route && { route }),
      ...(sensor && { sensor }),
      ...(calibrated?.length && { calibrated }),
      named: !!wordAt(keys.trace, row),
    };
  });
  return { series, traces, used };
}
