import { max } from 'd3';
import { note, type Note } from '../core/messages';
import { explain } from '../core/problem';
import type { StationTable } from '../core/readings';
import type { LiveOrigin } from '../core/study';
import { HOUR } from '../core/time';
import { readAeros } from './aeros';
import { isStale } from './age';
import { readModel } from './open-meteo';
import { text } from './text';

interface LiveAir {
  stations: StationTable;
  live: LiveOrigin;
}

interface LiveRequest {
  now: number;
  relay?: string;
  /** What is shown now. */
  earlier?: LiveAir;
  modelAddress?: string;
  timeoutSeconds?: number;
}

interface LiveUpdate {
  /** Absent when there is nothing better than what is shown. */
  air?: LiveAir;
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

/** Fresh measurements if there are any, else the model, else the newest of what there is. The two never mix. */
export async function updateLiveAir(request: LiveRequest): Promise<LiveUpdate> {
  const { now, relay, earlier, modelAddress, timeoutSeconds } = request;
  const failures: Note[] = relay ? [] : [text.noRelay];
  const failed = (error: unknown): undefined => void failures.push(explain(error));
  const settle = (air?: LiveAir): LiveUpdate => ({ air: air === earlier ? undefined : air, failures });

  let measured = earlier?.live.source === 'aeros' ? earlier : undefined;
  const read =
    relay && (await readAeros({ relay, timeoutSeconds, earlier: measured?.stations }).catch(failed));
  if (read && !(measured && sameValues(read, measured.stations))) {
    measured = { stations: read, live: { source: 'aeros', asOf: max(read.time)! + HOUR } };
  }
  if (measured && !isStale(measured.live, now)) return settle(measured);
  if (read && measured)
    failures.push(note(text.behind, { hours: Math.round((now - measured.live.asOf) / HOUR) }));

  if (earlier?.live.source === 'model' && now - earlier.live.asOf < MODEL_KEPT) return settle(earlier);
  const modelled = await readModel({ now, address: modelAddress, timeoutSeconds }).catch(failed);
  if (modelled) return settle({ stations: modelled, live: { source: 'model', asOf: now } });
  return settle(measured && measured.live.asOf >= (earlier?.live.asOf ?? 0) ? measured : earlier);
}
