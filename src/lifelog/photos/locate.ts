import { metresApart, type Position } from '../../core/geo';
import type { TraceTable } from '../../core/readings';
import { positionAt } from '../people/fixes';
import { tracksOf } from '../people/tracks';

export interface Whereabouts {
  /** Absent for a photo that is unplaced. */
  position?: Position;
  placedBy?: 'exif' | 'trace';
  /** What a sensor carried there read at the time; NaN for none. */
  pm25: number;
}

const SAME_SPOT_METRES = 200;

/** Places a photo by its own position, or else on a trace, unless traces in different places cover its time. */
export function locate(traces: TraceTable, time: number, own?: Position): Whereabouts {
  const present = (Number.isNaN(time) ? [] : tracksOf(traces)).flatMap(({ fixes, readingAt }) => {
    const at = positionAt(fixes, time);
    // A sensor without a receiver of its own is taken to be carried by the photographer.
    return at || !fixes.time.length ? [{ at, pm25: readingAt('pm25', time) }] : [];
  });
  const position = own ?? present.find(({ at }) => at)?.at;
  const near = present.filter(({ at }) => !at || metresApart(at, position!) <= SAME_SPOT_METRES);
  if (!own && near.length < present.length) return { pm25: NaN };
  const pm25 = near.find((track) => track.pm25 >= 0)?.pm25 ?? NaN;
  return position ? { position, placedBy: own ? 'exif' : 'trace', pm25 } : { pm25 };
}
