import { joinPieces, type Entry, type Piece } from './entry';
import { memoise } from '../core/memo';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';

/**
 * An entry on its way between workers. A blob crosses threads without being copied, where the columns
 * themselves would hold up the page.
 */
export interface PackedEntry {
  id: string;
  parts: { start: number; end: number; pollutants: Pollutant[]; columns: Blob }[];
}

export function packEntries({ start, end, entries }: Piece): PackedEntry[] {
  return entries.map(({ id, predicted }) => {
    const pollutants = POLLUTANTS.filter((pollutant) => predicted[pollutant]);
    const columns = pollutants.flatMap((pollutant) => {
      const { value, low, high } = predicted[pollutant]!;
      return [value, low, high] as Float32Array<ArrayBuffer>[];
    });
    return { id, parts: [{ start, end, pollutants, columns: new Blob(columns) }] };
  });
}

/** The same entries with more parts: those of later folds, or of other pollutants. */
export const joinEntries = (first: readonly PackedEntry[], more: readonly PackedEntry[]): PackedEntry[] =>
  first.map(({ id, parts }) => ({ id, parts: [...parts, ...more.find((entry) => entry.id === id)!.parts] }));

export const unpackEntry = memoise(async ({ id, parts }: PackedEntry): Promise<Entry> => {
  const pieces = parts.map(async ({ start, end, pollutants, columns }): Promise<Piece> => {
    const all = new Float32Array(await columns.arrayBuffer());
    const column = (index: number): Float32Array =>
      all.subarray(index * (end - start), (index + 1) * (end - start));
    const predicted = pollutants.map((pollutant, i) => [
      pollutant,
      { value: column(3 * i), low: column(3 * i + 1), high: column(3 * i + 2) },
    ]);
    return { start, end, entries: [{ id, predicted: Object.fromEntries(predicted) }] };
  });
  return joinPieces(await Promise.all(pieces)).entries[0];
});

export const unpackEntries = (entries: readonly PackedEntry[]): Promise<Entry[]> =>
  Promise.all(entries.map(unpackEntry));
