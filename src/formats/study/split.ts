import { measuresAir, typicalStep, type Rows, type RowSpan } from '../../core/rows';
import { DAY, dayNumber, HOUR, MINUTE, wallClock } from '../../core/time';

function cut({ start, end }: RowSpan, startsAnew: (row: number) => boolean): RowSpan[] {
  const starts = [start];
  for (let row = start + 1; row < end; row++) if (startsAnew(row)) starts.push(row);
  return starts.map((from, piece) => ({ start: from, end: starts[piece + 1] ?? end }));
}

/**
 * Cuts a log into outings: wherever the sensor was off, and at midnight where it ran for more than a day. A log
 * of positions alone falls silent whenever the phone rests, so it is cut only by days.
 */
export function splitLog({ time, values }: Rows, span: RowSpan, zone: string): RowSpan[] {
  const pause = measuresAir(values, span) ? Math.max(30 * MINUTE, 6 * typicalStep(time, span)) : Infinity;
  const clock = wallClock(zone);
  const day = (row: number): number => dayNumber(clock(time[row]));
  return cut(span, (row) => time[row] - time[row - 1] > pause).flatMap((outing) =>
    time[outing.end - 1] - time[outing.start] > DAY + HOUR
      ? cut(outing, (row) => day(row) !== day(row - 1))
      : [outing],
  );
}
