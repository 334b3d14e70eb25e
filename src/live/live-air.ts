import { min } from 'd3';
import type { Position } from '../core/geo';
import { AIR_LABELS } from '../core/measures';
import { note, type Note } from '../core/messages';
import { explain } from '../core/problem';
import { POLLUTANTS } from '../core/pollutants';
import type { StationTable } from '../core/readings';
import type { LiveOrigin } from '../core/study';
import { HOUR } from '../core/time';
import { zoneAt } from '../formats';
import { readAeros } from './aeros';
import { isStale, newestHours } from './age';
import { areaAround, TOKYO_ZONE } from './area';
import { readModel } from './open-meteo';
import { text } from './text';

interface LiveAir {
  stations: StationTable;
  live: LiveOrigin;
}

interface LiveRequest {
  now: number;
  /** Where the user is. Only its area is told to anybody. */
  at: Position;
  relay?: string;
  /** What is shown now. */
  earlier?: LiveAir;
  modelAddress?: string;
  timeoutSeconds?: number;
}

interface LiveUpdate {
  /** Absent when there is nothing better than what is shown. */
  air?: LiveAir;
  zone: string;
  /** What went wrong with each service that was tried. */
  failures: Note[];
}

/** The model is run twice a day, so reading it more often than this gains nothing. */
const MODEL_KEPT = HOUR;

function sameValues(a: StationTable, b: StationTable): boolean {
  const same = (name: string): boolean =>
    a.values[name]!.every((value, row) => Object.is(value, b.values[name]?.[row]));
  return a.time.length === b.time.length && a.time[0] === b.time[0] && Object.keys(a.values).every(same);
}

/** Measurements are as old as their oldest pollutant: a fresh hour of oxidant says nothing of NO₂. */
function measuredAir(stations: StationTable, area: Position): LiveAir {
  return {
    stations,
    live: { source: 'aeros', asOf: min(Object.values(newestHours(stations)))! + HOUR, area },
  };
}

function behind({ stations, live }: LiveAir, now: number): Note {
  const newest = newestHours(stations);
  const late = POLLUTANTS.filter((name) => isStale({ asOf: (newest[name] ?? now) + HOUR }, now));
  return note(text.behind, {
    pollutants: late.map((name) => AIR_LABELS[name]).join(', '),
    hours: Math.round((now - live.asOf) / HOUR),
  });
}

/** Fresh measurements if there are any, else the model, else the newest of what there is. The two never mix. */
export async function updateLiveAir(request: LiveRequest): Promise<LiveUpdate> {
  const { now, at, relay, modelAddress, timeoutSeconds } = request;
  const area = areaAround(at, request.earlier?.live.area);
  const earlier = area === request.earlier?.live.area ? request.earlier : undefined;
  const zone = await zoneAt(at.lat, at.lon);
  const inJapan = zone === TOKYO_ZONE;
  const failures: Note[] = !inJapan ? [text.abroad] : relay ? [] : [text.noRelay];
  const failed = (error: unknown): undefined => void failures.push(explain(error));
  const settle = (air?: LiveAir): LiveUpdate => ({ air: air === earlier ? undefined : air, zone, failures });

  let measured = earlier?.live.source === 'aeros' ? earlier : undefined;
  const read =
    inJapan &&
    relay &&
    (await readAeros({ relay, area, timeoutSeconds, earlier: measured?.stations }).catch(failed));
  if (read && !(measured && sameValues(read, measured.stations))) measured = measuredAir(read, area);
  if (measured && !isStale(measured.live, now)) return settle(measured);
  if (read && measured) failures.push(behind(measured, now));

  if (earlier?.live.source === 'model' && now - earlier.live.asOf < MODEL_KEPT) return settle(earlier);
  const modelled = await readModel({ now, area, address: modelAddress, timeoutSeconds }).catch(failed);
  if (modelled) return settle({ stations: modelled, live: { source: 'model', asOf: now, area } });
  return settle(measured && measured.live.asOf >= (earlier?.live.asOf ?? 0) ? measured : earlier);
}
