import { DAY, HOUR, MINUTE, SECOND } from '../../core/time';

/** One written time. It is reused from cell to cell. */
interface Stamp {
  /** Midnight of its date as a wall-clock time, or NaN while `fields` wait for their order. */
  date: number;
  /** The three numbers of a date such as 03/04/2024, packed as aabbcccc. */
  fields: number;
  /** Milliseconds after midnight, up to a whole day for hour 24. */
  clock: number;
  /** Milliseconds ahead of UTC; NaN where no zone is written. */
  offset: number;
}

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export function emptyStamp(): Stamp {
  return { date: NaN, fields: 0, clock: 0, offset: NaN };
}

let lastDay = 0;
let lastMidnight = NaN;

/** NaN for a date that does not exist. Rows in a run share their date, so the last one is remembered. */
function midnight(year: number, month: number, day: number): number {
  if (!(year >= 1900 && year < 2200 && month >= 1 && month <= 12 && day >= 1 && day <= 31)) return NaN;
  const key = (year * 13 + month) * 32 + day;
  if (key !== lastDay) {
    const time = Date.UTC(year, month - 1, day);
    lastDay = key;
    lastMidnight = new Date(time).getUTCDate() === day ? time : NaN;
  }
  return lastMidnight;
}

const fullYear = (year: number): number => (year >= 100 ? year : year + (year < 70 ? 2000 : 1900));

export function dateInOrder(fields: number, order: DateOrder): number {
  const [first, second, third] = [Math.floor(fields / 1e6), Math.floor(fields / 1e4) % 100, fields % 1e4];
  if (order === 'ymd') return midnight(fullYear(first), second, third);
  return order === 'dmy'
    ? midnight(fullYear(third), second, first)
    : midnight(fullYear(third), first, second);
}

function clockOf(hour: number, minute: number, second: number): number {
  const clock = hour * HOUR + minute * MINUTE + Math.round(second * SECOND);
  return minute < 60 && second < 61 && clock <= DAY ? clock : NaN;
}

const [PLUS, DASH, POINT, SLASH, COLON, SPACE, LETTER_T, LETTER_Z] = Array.from('+-./: TZ', (mark) =>
  mark.charCodeAt(0),
);

function twoDigits(codes: Uint8Array, at: number): number {
  const tens = codes[at] - 48;
  const ones = codes[at + 1] - 48;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? tens * 10 + ones : NaN;
}

/** Reads 2024-04-12T09:00:05.250+09:00 and its near kin in place. False for any other spelling. */
export function readIsoStamp(codes: Uint8Array, start: number, end: number, stamp: Stamp): boolean {
  if (end - start < 16) return false;
  const mark = codes[start + 4];
  const between = codes[start + 10];
  if ((mark !== DASH && mark !== SLASH) || codes[start + 7] !== mark) return false;
  if ((between !== LETTER_T && between !== SPACE) || codes[start + 13] !== COLON) return false;
  let at = start + 16;
  let second = 0;
  if (at + 3 <= end && codes[at] === COLON) {
    second = twoDigits(codes, at + 1);
    at += 3;
    if (at < end && codes[at] === POINT) {
      for (let place = 0.1; ++at < end; place /= 10) {
        const digit = codes[at] - 48;
        if (digit < 0 || digit > 9) break;
        second += digit * place;
      }
    }
  }
  const sign = at < end ? codes[at] : 0;
  if (at === end) stamp.offset = NaN;
  else if (sign === LETTER_Z && at + 1 === end) stamp.offset = 0;
  else if ((sign === PLUS || sign === DASH) && at + 6 === end && codes[at + 3] === COLON) {
    const size = clockOf(twoDigits(codes, at + 1), twoDigits(codes, at + 4), 0);
    if (Number.isNaN(size)) return false;
    stamp.offset = sign === PLUS ? size : -size;
  } else return false;
  const year = twoDigits(codes, start) * 100 + twoDigits(codes, start + 2);
  stamp.date = midnight(year, twoDigits(codes, start + 5), twoDigits(codes, start + 8));
  stamp.clock = clockOf(twoDigits(codes, start + 11), twoDigits(codes, start + 14), second);
  return !Number.isNaN(stamp.date + stamp.clock);
}

/** Hours ahead of UTC. CST, IST and BST each name several zones, so the coordinates decide those. */
// prettier-ignore
const ZONE_NAMES: Record<string, number> = {
  z: 0, utc: 0, gmt: 0, jst: 9, kst: 9, hkt: 8, sgt: 8, cet: 1, cest: 2, eet: 2, eest: 3, aest: 10, aedt: 11,
  est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, cst: NaN, ist: NaN, bst: NaN,
};
const ZONE = `(${Object.keys(ZONE_NAMES).join('|')})?\\s*(?:([+-])(\\d{1,2})(?::?(\\d\\d))?)?`;
const WHOLE_ZONE = new RegExp(`^${ZONE}$`, 'i');

/** Milliseconds ahead of UTC for JST, +09:00 or UTC+9; otherwise NaN. */
export function offsetOf(zone: string): number {
  const [, name, sign, hours, minutes = 0] = WHOLE_ZONE.exec(zone) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * clockOf(Number(hours), Number(minutes), 0);
  return name ? ZONE_NAMES[name.toLowerCase()] * HOUR : NaN;
}

const CLOCK = new RegExp(
  String.raw`(?:^|[\st_,日]|(?<=\d{4}|-\d\d-\d\d)[-:])\s*(午前|午後)?\s*(\d{1,2})` +
    String.raw`(?:[:時h]\s*(\d{1,2})(?:[:分]\s*(\d{1,2}(?:[.,]\d+)?)秒?|分)?|時|(?=\s*[ap]\.?m))` +
    String.raw`\s*(?:([ap])\.?m\.?)?\s*(${ZONE})(?![\d:])`,
);
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAME = new RegExp(`(?:${MONTHS.join('|')})[a-z]*`);
const ERAS: Record<string, number> = { 令和: 2018, r: 2018, 平成: 1988, h: 1988 };
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function readDate(written: string, stamp: Stamp): boolean {
  const monthName = MONTH_NAME.exec(written)?.[0];
  const numbers = (written.replace('元年', '1年').match(/\d+/g) ?? []).map(Number);
  const [first, second, third] = numbers;
  stamp.date = NaN;
  if (monthName && numbers.length === 2) {
    const month = MONTHS.indexOf(monthName.slice(0, 3)) + 1;
    stamp.date =
      first > 31 ? midnight(fullYear(first), month, second) : midnight(fullYear(second), month, first);
  } else if (numbers.length === 1 && first > 1e7) {
    stamp.date = midnight(Math.floor(first / 1e4), Math.floor(first / 100) % 100, first % 100);
  } else if (numbers.length === 1 && /^\s*\d{5}\s*$/.test(written)) {
    stamp.date = SPREADSHEET_EPOCH + first * DAY;
  } else if (numbers.length === 3 && !monthName) {
    const era = /^(?:令和|平成|[rh](?=\d))/.exec(written)?.[0];
    if (era) stamp.date = midnight(ERAS[era] + first, second, third);
    else if (first > 99 || written.includes('年')) stamp.date = midnight(fullYear(first), second, third);
    else if (second < 100 && third < 1e4) {
      stamp.fields = first * 1e6 + second * 1e4 + third;
      return DATE_ORDERS.some((order) => !Number.isNaN(dateInOrder(stamp.fields, order)));
    }
  }
  return !Number.isNaN(stamp.date);
}

/** A count since 1970 in seconds or finer, or a spreadsheet's count of days. Their ranges do not overlap. */
function readCount(count: number, stamp: Stamp): boolean {
  stamp.clock = 0;
  if (count > 20_000 && count < 80_000) {
    // A day's fraction is often saved with too few digits to hold a whole second exactly.
    stamp.date = SPREADSHEET_EPOCH + Math.round((count * DAY) / SECOND) * SECOND;
    stamp.offset = NaN;
    return true;
  }
  const time = [1e3, 1, 1e-3, 1e-6].map((scale) => count * scale).find((ms) => ms > 3e11 && ms < 5e12);
  stamp.date = Math.round(time ?? NaN);
  stamp.offset = 0;
  return time !== undefined;
}

const COMPACT = /^(20\d\d[01]\d[0-3]\d)(?:[t_ -]?([0-2]\d)(?:(\d\d)(\d\d(?:\.\d+)?)?)?)?(z|[+-][\d:]+)?$/;
/** Clocks such as 15.30, and 15-30-00 as in file names. */
const DOTTED_CLOCK = /(?<=\d[\st_])(\d{1,2})[.-](\d\d)(?:[.-](\d\d))?$/;
const CAMERA_DATE = /^(\d{4}):(\d\d):(\d\d)/;
/** Bracketed weekdays and zone names repeat what the rest says; a bracketed JST does not. */
const ASIDE = /\[.*\]|\((?![a-z]{3,4}\)).*?\)|^'/g;

/** Reads any other spelling of a date with or without a time. */
export function readStamp(cell: string, stamp: Stamp): boolean {
  let written = cell.normalize('NFKC').toLowerCase().replaceAll(ASIDE, '').replaceAll(/[()]/g, '').trim();
  const compact = COMPACT.exec(written);
  if (compact) {
    const [, date, hour = 0, minute = 0, second = 0, zone = ''] = compact;
    written = `${date} ${hour}:${minute}:${second}${zone}`;
  } else if (/^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/.test(written)) {
    // 1.71E+09 is what a spreadsheet leaves of a time, and is days off.
    return !/^\d[.,]\d{0,5}e/.test(written) && readCount(Number(written.replace(',', '.')), stamp);
  } else {
    const colons = (_: string, hour: string, minute: string, second = '0'): string =>
      `${hour}:${minute}:${second}`;
    written = written.replace(CAMERA_DATE, '$1-$2-$3').replace(DOTTED_CLOCK, colons);
  }
  const clock = CLOCK.exec(written);
  stamp.clock = 0;
  stamp.offset = NaN;
  if (!clock) return !written.includes(':') && readDate(written, stamp);
  const [whole, halfBefore, hours, minutes = 0, seconds = '0', halfAfter, zone] = clock;
  const half = halfBefore ?? halfAfter;
  const hour = half ? (Number(hours) % 12) + (half === 'p' || half === '午後' ? 12 : 0) : Number(hours);
  stamp.clock = clockOf(hour, Number(minutes), Number(seconds.replace(',', '.')));
  stamp.offset = offsetOf(zone.trim());
  const after = written.slice(clock.index + whole.length);
  // A word after the clock may be a zone that is not known here.
  if (clock.index > 0 && /[a-z]/.test(after)) return false;
  return !Number.isNaN(stamp.clock) && readDate(`${written.slice(0, clock.index)} ${after}`, stamp);
}
