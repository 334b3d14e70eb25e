// What a file marks as no reading: by a flag beside the value, or by a code in its place.
import { isPollutant } from '../../core/pollutants';
import type { WordColumn } from '../../core/readings';
import type { LaidColumn } from './layout';
import { isSentinel, markReadings } from './numbers';
import type { Conventions } from './sheet';

const INVALID = /^(?:in-?valid|not valid|missing|suspect|bad|rejected|void|fail(?:ed)?|無効|欠測|異常)$/i;
/** A figure means nothing by itself, but under "valid" it does. */
const DENIAL = /^(?:0|-\d+|false|no?)$/i;

/** A spreadsheet may have saved the flag −1 as -1.0 or (1). */
function asCode(word: string): string {
  const figure = Object.values(markReadings(word)).find(Number.isFinite);
  return figure === undefined ? word : `${figure}`;
}

/** Blanks the values that a column of flags marks as invalid, and counts them. */
export function blankInvalid(
  flags: { column: LaidColumn; words: WordColumn },
  { role, values }: { role: string; values: Float64Array },
  { invalid }: Conventions = {},
): number {
  const { column, words } = flags;
  if (column.of ? column.of !== role : role !== 'value' && !isPollutant(role)) return 0;
  const denies = /valid/i.test(column.label) && !/invalid/i.test(column.label);
  const isBad = words.words
    .map(asCode)
    .map((word) => INVALID.test(word) || invalid?.test(word) || (denies && DENIAL.test(word)));
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (!isBad[words.index[row]] || Number.isNaN(values[row])) continue;
    values[row] = NaN;
    count++;
  }
  return count;
}

/** Below this lie loggers' codes for no value, and the noise of an aethalometer in nanograms. */
const FAR_BELOW = -50;
/** So many different figures down there are noise, which hits no one figure this often. */
const NOISE = 10;

/**
 * Blanks the codes for no value, and counts each: −999 and its like, or a round figure such as −200 that is the only
 * one so far down and comes at least `fewest` times.
 */
export function blankCodes(values: Float64Array, fewest: number): Map<number, number> {
  const counts = new Map<number, number>();
  for (let row = 0; row < values.length; row++)
    if (values[row] < FAR_BELOW) counts.set(values[row], (counts.get(values[row]) ?? 0) + 1);
  const isCode = ([figure, count]: [number, number]): boolean =>
    isSentinel(figure)
      ? counts.size <= NOISE || count >= NOISE
      : counts.size === 1 &&
        count >= fewest &&
        /^-(?:99(?:\.9+)?|[1-9]00+)$/.test(`${figure}`) &&
        values.some((other) => other >= FAR_BELOW);
  const codes = new Map([...counts].filter(isCode));
  for (let row = 0; codes.size && row < values.length; row++) if (codes.has(values[row])) values[row] = NaN;
  return codes;
}
