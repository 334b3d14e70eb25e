import type { Position } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { Batch } from '../table/batch';
import { text } from '../text';
import { settleTimes, standardZone, zoneAt, zoneNamed } from '../zones';

/** The first known position of each of a batch's stations or traces. */
export function positionsOf(batch: Batch): (Position | undefined)[] {
  if (batch.kind === 'stations')
    return batch.sites.map((site) => (Number.isNaN(site.lat) ? undefined : site));
  const { series, lat, lon } = batch.rows;
  const positions = batch.traces.map((): Position | undefined => undefined);
  for (let row = 0; lat && lon && row < lat.length; row++) {
    if (!Number.isNaN(lat[row])) positions[series[row]] ??= { lat: lat[row], lon: lon[row] };
  }
  return positions;
}

interface Settled {
  /** The study's. */
  zone: string;
  /** For each batch, that of each of its series. */
  zones: string[][];
  zoneOf: Map<Batch, string>;
}

/**
 * Gives every local time its zone: the one named, or that of its own coordinates, or that of the coordinates
 * that came with it, or the study's. The computer's own zone plays no part.
 */
export async function settleBatches(
  batches: readonly Batch[],
  context: { into?: { zone: string }; zone?: string; directory: readonly Position[] },
  notes: Note[],
): Promise<Settled> {
  const lookUp = async (at?: Position): Promise<string | undefined> => at && zoneAt(at.lat, at.lon);
  const located = await Promise.all(batches.map((batch) => Promise.all(positionsOf(batch).map(lookUp))));
  const ofPositions =
    located.flat().find(Boolean) ??
    (context.into ? undefined : await lookUp(context.directory.find(({ lat }) => lat)));
  // A study is in UTC only for want of a position.
  const ofStudy = context.into?.zone === 'UTC' ? undefined : context.into?.zone;
  const nearby = ofPositions ?? ofStudy;
  const zoneOf = new Map<Batch, string>();
  const given = context.zone && zoneNamed(context.zone);
  const named = given ?? batches.map((batch) => batch.zone ?? batch.fallbackZone).find(Boolean);
  // A fixed offset reads a file's times well, but only a real zone can show other seasons.
  const zone = ofStudy ?? ofPositions ?? (named && !/^[+-]/.test(named) ? named : 'UTC');
  const zones = batches.map((batch, at) => {
    const stated = batch.zone ?? given ?? (nearby ? undefined : batch.fallbackZone);
    const own = located[at].find(Boolean);
    const where = located[at].map((found) => found ?? own ?? nearby ?? stated ?? zone);
    if (!batch.local.includes(1)) return where;
    if (!stated && !nearby) throw new Problem(text.noZone, { file: batch.file });
    const readIn = where.map((found) =>
      batch.standardTime ? standardZone(stated ?? found, batch.rows.time[0]) : (stated ?? found),
    );
    settleTimes({ time: batch.rows.time, local: batch.local }, readIn, batch.rows.series);
    const taken = [...new Set(readIn)].join(', ');
    const from = batch.standardTime ? 'standard' : stated ? 'given' : own ? 'coordinates' : 'others';
    zoneOf.set(batch, taken);
    notes.push(note(text.zoneTaken, { file: batch.file, zone: taken, from }));
    return where;
  });
  return { zone, zones, zoneOf };
}
