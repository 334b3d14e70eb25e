import type { Row } from './sheet';
import { unitNamed, type Unit } from './units';

export type DecimalMark = '.' | ',';

const POWERS = Float64Array.from({ length: 16 }, (_, power) => 10 ** power);
const MINUS = 45;
const ZERO = 48;

/** Reads the usual short decimal in place, exactly as `Number` would. NaN for any other spelling. */
export function plainNumber(row: Row, column: number, decimalMark: number): number {
  const { codes } = row;
  const start = row.starts[column];
  const end = row.ends[column];
  const negative = codes[start] === MINUS;
  let whole = 0;
  let digits = 0;
  let beforeMark = -1;
  for (let at = negative ? start + 1 : start; at < end; at++) {
    const code = codes[at];
    const digit = code - ZERO;
    if (digit >= 0 && digit <= 9) {
      whole = whole * 10 + digit;
      digits++;
    } else if (code === decimalMark && beforeMark < 0) beforeMark = digits;
    else return NaN;
  }
  if (digits === 0) return NaN;
  if (digits >= POWERS.length) return Number(row.text.slice(start, end).replace(',', '.'));
  const size = beforeMark < 0 ? whole : whole / POWERS[digits - beforeMark];
  return negative ? -size : size;
}

const MISSING =
  /^(?:[-–—―ー−*#?./\s]*|n\.?\/?[ad]\.?|nan|nat|null|nil|none|missing|no ?data|invalid|undefined|<na>|\\n|[-+]?inf(?:inity)?|#[a-z/0]+[!?]?|欠測|欠損|未測定|なし|調整中|点検中?|[×x])$/i;

/** Whether a cell is one of the ways in which people and programs write "no value". */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** Loggers write these for "no value". */
export const isSentinel = (value: number): boolean => value <= -999 && /^-9{3,}(?:\.9+)?$/.test(`${value}`);

/** Full-width digits, typographic minus signs and spaces or apostrophes between thousands become plain. */
function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^[−–▲]/, '-')
    .replace(/^\(([\d.,]+)\)$|^([\d.,]+)-$/, '-$1$2')
    .replaceAll(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
}

const WITH_POINT = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|(?=\.\d))(?:\.\d*)?(?:e[-+]?\d+)?$/i;
const WITH_COMMA = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+|(?=,\d))(?:,\d*)?(?:e[-+]?\d+)?$/i;

/** The value of a cell under each decimal mark; NaN under a mark that cannot have written it. */
export function markReadings(cell: string): Record<DecimalMark, number> {
  const plain = tidy(cell);
  return {
    '.': WITH_POINT.test(plain) ? Number(plain.replaceAll(',', '')) : NaN,
    ',': WITH_COMMA.test(plain) ? Number(plain.replaceAll('.', '').replace(',', '.')) : NaN,
  };
}

export function isNumber(cell: string): boolean {
  return Object.values(markReadings(cell)).some(Number.isFinite);
}

const CLEAR_LEAD = 5;

/** The mark that most of the telling cells use. 1,234 and 1.234 tell nothing. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  let lead = 0;
  for (const cell of new Set(cells)) {
    if (!/[.,]/.test(cell)) continue;
    const readings = markReadings(cell);
    lead += Number(Number.isNaN(readings[','])) - Number(Number.isNaN(readings['.']));
    if (Math.abs(lead) >= CLEAR_LEAD) break;
  }
  if (lead === 0) return undefined;
  return lead > 0 ? '.' : ',';
}

const POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');
const POINT_LETTERS: Record<string, string> = { 北: 'N', 東: 'E', 南: 'S', 西: 'W' };

/** A compass point in English or Japanese, counted from north. A calm has no direction, which is NaN. */
export function compassValue(cell: string, perPoint: number): number | undefined {
  const plain = cell.normalize('NFKC').toUpperCase().replace(/\.$/, '');
  if (/^(?:C|CALM|VRB|VAR|VARIABLE|静穏|無風)$/.test(plain)) return NaN;
  const point = POINTS.indexOf(plain.replaceAll(/[北東南西]/g, (letter) => POINT_LETTERS[letter]));
  return point < 0 ? undefined : point * perPoint;
}

const SEXAGESIMAL =
  /^([NSEW+-]|[北南]緯|[東西]経)?\s*([\d.]+)(?:[°度:\s]\s*(?:([\d.]+)(?:['′’分:\s]\s*(?:([\d.]+)(?:["”秒]|['′]{2})?)?)?)?)?\s*([NSEW])?$/i;

/** Degrees from 35°41′34″N, 35.69 N or 北緯35度41分. */
export function coordinateDegrees(cell: string): number | undefined {
  const parts = SEXAGESIMAL.exec(cell.replace('º', '°').normalize('NFKC').replace(',', '.'));
  if (!parts) return undefined;
  const [, before = '', degrees, minutes = 0, seconds = 0, after = ''] = parts;
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  if (Number.isNaN(size) || Number(minutes) >= 60 || Number(seconds) > 60) return undefined;
  return /[SW南西-]/i.test(before + after) ? -size : size;
}

/** The two parts of a cell such as "30%" or "12.5 µg/m³". */
export function figureWithUnit(cell: string): { figure: string; unit: Unit } | undefined {
  const [, figure, written] = /^([-+]?[\d.,]*\d)\s*([^\d\s.,].*)$/.exec(cell) ?? [];
  const unit = written && unitNamed(written);
  return unit ? { figure, unit } : undefined;
}
