// What a file marks as no reading: by a flag beside the value, or by a code in its place.
import { isPollutant } from '../../core/pollutants';
import type { WordColumn } from '../../core/readings';
import type { LaidColumn } from './layout';
import { markReadings } from './numbers';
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

/** No noise about zero reaches this far down. */
const FAR_BELOW = -50;

/** Blanks a logger's own code for no value, such as −200: a round figure far below zero, with nothing near it. */
export function blankCode(values: Float64Array, fewest: number): { code: number; count: number } | undefined {
  let [code, count, others] = [0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= FAR_BELOW) others++;
    if (!(values[row] < FAR_BELOW)) continue;
    if (count++ && values[row] !== code) return undefined;
    code = values[row];
  }
  if (!others || count < fewest || !/^-(?:99+(?:\.9+)?|[1-9]00+)$/.test(`${code}`)) return undefined;
  for (let row = 0; row < values.length; row++) if (values[row] === code) values[row] = NaN;
  return { code, count };
}
