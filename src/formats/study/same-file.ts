import type { RawFile } from '../../core/measurements';
import { columnsOf, type StationTable, type TraceTable } from '../../core/readings';
import { DAY, HOUR, MINUTE } from '../../core/time';
import type { Conversion } from '../table/units';
import { conversionsOf } from '../table/vocabulary';

type Table = StationTable | TraceTable;

/** Whether one column is the other, read in another of the quantity's units or in the same. */
function isConverted(quantity: string, ours: Float32Array, theirs: Float32Array): boolean {
  const units: Conversion[] = [[1], ...Object.values(conversionsOf(quantity))];
  return units.some(([scale, shift = 0]) =>
    units.some(([otherScale, otherShift = 0]) =>
      ours.every((value, row) => {
        const converted = ((theirs[row] - otherShift) / otherScale) * scale + shift;
        return Object.is(value, converted) || Math.abs(value - converted) <= 1e-4 * (Math.abs(value) + 1e-3);
      }),
    ),
  );
}

/** A column may have been given another role, or be left out of one of the two. */
function sameValues(ours: Table, theirs: Table): boolean {
  const [own, others] = [columnsOf(ours.values), columnsOf(theirs.values)];
  const matched = own.filter(([name, column]) =>
    others.some(
      ([otherName, other]) => isConverted(name, column, other) || isConverted(otherName, column, other),
    ),
  );
  return matched.length >= Math.min(own.length, others.length) && !own.length === !others.length;
}

function sameOwners(ours: Table, theirs: Table): boolean {
  if ('sites' in ours)
    return 'sites' in theirs && ours.sites.every(({ id }, at) => id === theirs.sites[at]?.id);
  if ('sites' in theirs) return false;
  const [own, other] = [ours.traces[0], theirs.traces[0]];
  const samePlaces = (axis: 'lat' | 'lon'): boolean =>
    ours[axis].every((degrees, row) => Object.is(degrees, theirs[axis][row]));
  return (
    own.person === other.person &&
    (!own.sensor || own.sensor === other.sensor) &&
    samePlaces('lat') &&
    samePlaces('lon')
  );
}

/** Zones differ by quarters of an hour, and summer time moves that by an hour at most. */
function differByZone(ours: Float64Array, theirs: Float64Array): boolean {
  const first = ours[0] - theirs[0];
  if (Math.abs(first) >= DAY) return false;
  return ours.every((time, row) => {
    const shift = time - theirs[row];
    return shift % (15 * MINUTE) === 0 && Math.abs(shift) < DAY && Math.abs(shift - first) <= HOUR;
  });
}

const baseName = (name: string): string => name.replace(/^.*[/\\]/, '');

/** Whether a file is an earlier one read again, with the same rows but perhaps in another unit or zone. */
export function isSameFile(file: Omit<RawFile, 'id'>, earlier: RawFile): boolean {
  const [ours, theirs] = file.traces ? [file.traces, earlier.traces] : [file.stations, earlier.stations];
  if (!ours?.time.length || ours.time.length !== theirs?.time.length) return false;
  return (
    differByZone(ours.time, theirs.time) &&
    (ours.time[0] === theirs.time[0] || baseName(file.name) === baseName(earlier.name)) &&
    sameOwners(ours, theirs) &&
    sameValues(ours, theirs)
  );
}
