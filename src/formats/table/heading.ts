// A heading names a role only if all of it does, so "PCB temp" and "PM2.5-10" name none.
import { memoiseByText } from '../../core/memo';
import type { Conventions } from './sheet';
import { unitNamed } from './units';
import { isKey, isQuantity, roleNamed } from './vocabulary';

/** What a column's heading says. */
export interface Heading {
  /** The heading without its unit. */
  label: string;
  /** A key or quantity of the vocabulary. */
  role?: string;
  /** Among columns of one role, the lowest rank is used. */
  rank: number;
  /** As it is written; for a time, its zone or pattern. */
  unit?: string;
  /** The quantity that a column of validity flags is about, where its heading says. */
  of?: string;
}

export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/pm ?(10?)[._]0(?!\d)/, 'pm$1')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** A cell as a publisher's patterns see it: in lower case, with a space for each run of spaces and underscores. */
export const spelling = memoiseByText((cell) =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[–—−]/g, '-')
    .replaceAll(/[\s_]+/g, ' ')
    .trim(),
);

const wholly = memoiseByText((pattern) => new RegExp(`^(?:${pattern})$`));

/** Whether a publisher's pattern matches all of a cell, even one whose words have been spaced out. */
export const matches = (pattern: string, cell: string): boolean =>
  wholly(pattern).test(spelling(cell)) || wholly(pattern).test(spelling(cell).replaceAll(' ', ''));

const BRACKETED = /\s*[([]([^()[\]]*)[)\]]/g;
/** Words that add nothing to a name, and sensors that measure nothing but the air. */
const FILLER = new RegExp(
  [
    'airbeam(?:mini|\\d)?|sds011|pms\\d{4}|sps30|bm[ep][26]80|dht22|sht\\d\\d|particulatematter',
    'conc(?:entration)?|mass|value|level|average|avg|mean|hourly|(?<!\\d)1h(?:our|r)?|measured|corrected|calibrated',
    'ambient|outdoor|^air|^current|^system|濃度|平均|1時間値',
  ].join('|'),
  'g',
);
const FILLED_RANK = 100;
export const PUBLISHED_RANK = -500;

function exactRole(label: string): ReturnType<typeof roleNamed> {
  // "No." numbers the rows; it is not nitric oxide.
  if (/^No\.?$|^no\.$/.test(label)) return undefined;
  const name = plainName(label);
  const bare = roleNamed(name.replaceAll(FILLER, ''));
  return roleNamed(name) ?? (bare && { ...bare, rank: bare.rank + FILLED_RANK });
}

/** Splits a unit off no2_ppb, "PM2.5 ug/m3" or latitudeE7, a zone off time_utc, or "flag" off no2_flag. */
function withEnding(label: string): Heading | undefined {
  for (const { index } of label.matchAll(/[\s_,.:-]|(?<=[a-z])[A-Z]|[°%μ]/g)) {
    const [name, ending] = [label.slice(0, index), label.slice(index).replace(/^[\s_,.:-]+(?:in )?/, '')];
    const named = exactRole(name);
    if (!named) continue;
    if (unitNamed(ending)) return { label: name, unit: ending, ...named };
    if (named.role === 'time' && /^(?:utc|gmt|jst|lst)(?:[+-][\d:]+)?$/i.test(ending))
      return { label, unit: ending, ...named };
    if (isQuantity(named.role) && exactRole(ending)?.role === 'validity')
      return { label, role: 'validity', rank: 0, of: named.role };
  }
  return undefined;
}

const parsed = memoiseByText((written): Heading => {
  const whole = written
    .replaceAll(/[˚º]/g, '°')
    .normalize('NFKC')
    .replace(/^#+\s*/, '');
  const asides = Array.from(whole.matchAll(BRACKETED), (match) => match[1].trim());
  const label =
    whole
      .replaceAll(BRACKETED, '')
      .replace(/_+$(?<!^__.*)/, '')
      .trim() || whole;
  const isIdle = (words: string): boolean => !plainName(words).replaceAll(FILLER, '');
  // "Particulate matter (PM2.5)" has its name in the brackets.
  const inAside = isIdle(label)
    ? asides.map(exactRole).find((own) => own && isQuantity(own.role))
    : undefined;
  const heading: Heading = { label, rank: 0, ...(inAside ?? exactRole(label) ?? withEnding(label)) };
  const unknown = asides.findLast(
    (aside) =>
      !unitNamed(aside) && !isIdle(aside) && (!heading.role || exactRole(aside)?.role !== heading.role),
  );
  const unit = heading.unit ?? asides.find(unitNamed);
  // Brackets that are not understood may change what a quantity is, as in "Temp (PCB) (°C)".
  return { ...heading, unit: isQuantity(heading.role ?? '') ? (unknown ?? unit) : (unit ?? unknown) };
});

/** What a heading or a long table's parameter says, in its publisher's terms before the common ones. */
export function readHeading(written: string, { names = {} }: Conventions = {}): Heading {
  const heading = parsed(written);
  const rank = Object.keys(names).findIndex((pattern) => matches(pattern, written));
  if (rank < 0) return { ...heading };
  const meant = Object.values(names)[rank];
  const unit = unitNamed(heading.unit ?? '') && heading.unit;
  return isKey(meant) || isQuantity(meant) || ['inlet', 'other', 'ignore'].includes(meant)
    ? { label: heading.label, role: meant, rank: PUBLISHED_RANK + rank, unit }
    : { label: meant, rank: 0, unit };
}

/** The quantity that one word of a heading names, as in "PT08.S5(O3)". That is worth a remark, and no more. */
export function mentioned(written: string): string | undefined {
  const words = written.replace(/pm[\s_]?2[\s._,]?5/i, ' pm25 ').split(/[^\p{L}\p{N}]+/u);
  return words.map((word) => exactRole(word)?.role).find((role) => role && role !== 'no' && isQuantity(role));
}
