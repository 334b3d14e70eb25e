import { note } from '../../core/messages';
import { stemOf } from '../source';
import { freeId } from '../../core/names';
import { sheetOfRecords, type Sheet } from '../table/sheet';
import { text } from '../text';

export type Fix = Record<string, unknown>;

export interface Track {
  name?: string;
  fixes: Fix[];
}

/** The sheet of a file of tracks. A drawn line has no times, so it is counted and left out. */
export function trackSheet(name: string, format: string, tracks: readonly Track[]): Sheet {
  const ids = new Set<string>();
  const fixes = tracks.flatMap((track) => {
    const trace = freeId(track.name?.trim() || stemOf(name), (id) => ids.has(id));
    const timed = track.fixes.filter((fix) => fix.time).map((fix) => ({ ...fix, trace }));
    if (timed.length) ids.add(trace);
    return timed;
  });
  const untimed = tracks.reduce((count, track) => count + track.fixes.length, 0) - fixes.length;
  const empty = tracks.filter((track) => !track.fixes.length).length;
  const notes = [
    ...(empty ? [note(text.emptyTracks, { file: name, count: empty })] : []),
    ...(untimed ? [note(text.untimedPoints, { file: name, count: untimed })] : []),
  ];
  return sheetOfRecords({ name, format, notes, conventions: { kind: 'traces' } }, fixes);
}

/** Points are the rows of a table, except beside a timed track, where they only mark its start and its end. */
export function tracksOrPoints(
  name: string,
  format: string,
  { tracks, points }: { tracks: Track[]; points: Fix[] },
): Sheet {
  const timed = tracks.some(({ fixes }) => fixes.some(({ time }) => time));
  return points.length && !timed
    ? sheetOfRecords({ name, format }, points)
    : trackSheet(name, format, tracks);
}
