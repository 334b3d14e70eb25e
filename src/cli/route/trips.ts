import { range } from 'd3';
import type { Position } from '../../core/geo';
import { Problem } from '../../core/problem';
import type { ColumnOptions } from '../../formats';
import type { Itinerary } from '../../routing';
import { readColumns } from '../input';
import { printNotes } from '../output';
import { text } from './text';

const COLUMNS = {
  from_lat: 'number',
  from_lon: 'number',
  to_lat: 'number?',
  to_lon: 'number?',
  via_lat: 'number?',
  via_lon: 'number?',
  metres: 'number?',
} as const;

/** A row with a destination is a trip there, and one with only `metres` is a loop. */
export async function readTrips(path: string, options: ColumnOptions): Promise<Itinerary[]> {
  const { columns, length, notes } = await readColumns(path, COLUMNS, options);
  printNotes(notes);
  return range(length).map((row) => {
    const from = { lat: columns.from_lat[row], lon: columns.from_lon[row] };
    const [to, via] = (['to', 'via'] as const).map((stop): Position | undefined => {
      const [lat = NaN, lon = NaN] = [columns[`${stop}_lat`]?.[row], columns[`${stop}_lon`]?.[row]];
      if (Number.isNaN(lat) !== Number.isNaN(lon))
        throw new Problem(text.halfPosition, { path, trip: row + 1, stop });
      return Number.isNaN(lat) ? undefined : { lat, lon };
    });
    if (to) return { from, to, via: via && [via] };
    const loop = columns.metres?.[row] ?? NaN;
    if (Number.isNaN(loop) || via) throw new Problem(text.noDestination, { path, trip: row + 1 });
    return { from, to: from, loop };
  });
}
