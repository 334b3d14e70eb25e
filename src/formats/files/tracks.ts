import { note } from '../../core/messages';
import { stemOf } from '../source';
import { freeId } from '../../core/names';
import { RecordWriter, sheetOfRecords } from '../table/records';
import type { Sheet } from '../table/sheet';
import { text } from '../text';

export type Fix = Record<string, unknown>;

export interface Track {
  name?: string;
  fixes: Fix[];
}

/** Collects the fixes of a file of tracks. A drawn line has no times, so it is counted and left out. */
export class TrackWriter {
  /** The tracks that have ended. */
  count = 0;
  readonly #rows = new RecordWriter();
  readonly #ids = new Set<string>();
  #trace?: string;
  #points = 0;
  #empty = 0;
  #untimed = 0;

  constructor(private readonly file: string) {}

  /** Takes the fix over. `name` is its track's. */
  add(fix: Fix, name?: string): void {
    this.#points++;
    if (!fix.time) {
      this.#untimed++;
      return;
    }
    this.#trace ??= freeId(name?.trim() || stemOf(this.file), (id) => this.#ids.has(id));
    fix.trace = this.#trace;
    this.#rows.add(fix);
  }

  end(): void {
    if (this.#trace) this.#ids.add(this.#trace);
    if (!this.#points) this.#empty++;
    [this.#trace, this.#points] = [undefined, 0];
    this.count++;
  }

  sheet(format: string): Sheet {
    const { file } = this;
    const notes = [
      ...(this.#empty ? [note(text.emptyTracks, { file, count: this.#empty })] : []),
      ...(this.#untimed ? [note(text.untimedPoints, { file, count: this.#untimed })] : []),
    ];
    return this.#rows.sheet({ name: file, format, notes, conventions: { kind: 'traces' } });
  }
}

/** Points are the rows of a table, except beside a timed track, where they only mark its start and its end. */
export function tracksOrPoints(
  name: string,
  format: string,
  { tracks, points }: { tracks: Track[]; points: Fix[] },
): Sheet {
  const timed = tracks.some(({ fixes }) => fixes.some(({ time }) => time));
  if (points.length && !timed) return sheetOfRecords({ name, format }, points);
  const writer = new TrackWriter(name);
  for (const track of tracks) {
    for (const fix of track.fixes) writer.add(fix, track.name);
    writer.end();
  }
  return writer.sheet(format);
}
