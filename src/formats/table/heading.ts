import { unitNamed } from './units';
import { isQuantity, roleNamed } from './vocabulary';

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
}

export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/pm ?1[._]0(?!\d)/, 'pm1')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

const BRACKETED = /\s*[([]([^()[\]]*)[)\]]/g;
const FILLER =
  /conc(?:entration)?|mass|value|level|average|avg|mean|hourly|ambient|outdoor|^air|濃度|平均|1時間値/g;
/** Words that make a column a fact about a quantity rather than the quantity. */
const DERIVED =
  /flag|q[ac]|status|valid|unit|method|low|high|m(?:in|ax)|s(?:t?d|tdev)|err|count|num|pred|forecast|lag|ratio|gust|dew|volt|mv$|aqi|index|cat|dose|indoor|internal|有無|方法|高度/;
const LOOSE_RANK = 1000;

function exactRole(label: string): ReturnType<typeof roleNamed> {
  // "No." numbers the rows; it is not nitric oxide.
  if (/^No\.?$|^no\.$/.test(label)) return undefined;
  const name = plainName(label);
  return roleNamed(name) ?? roleNamed(name.replaceAll(FILLER, ''));
}

/** Splits a unit off no2_ppb, "PM2.5 ug/m3" or latitudeE7. */
function withTrailingUnit(label: string): Heading | undefined {
  for (const { index } of label.matchAll(/[\s_,:-]|(?<=[a-z])[A-Z]|[°%μ]/g)) {
    const [name, unit] = [label.slice(0, index), label.slice(index).replace(/^[\s_,:-]+(?:in )?/, '')];
    const named = unitNamed(unit) && exactRole(name);
    if (named) return { label: name, unit, ...named };
  }
  return undefined;
}

/** Finds the pollutant in "AirBeam3-PM2.5" or "pm2.5_corrected". */
function looseRole(label: string): string | undefined {
  const words = label.replace(/pm[\s_]?2[\s._,]?5/i, ' pm25 ').split(/[^\p{L}\p{N}]+/u);
  const roles = words.map((word) => exactRole(word)?.role);
  const at = roles.findIndex((role) => role && /^(?:pm25|no2|o3|temperature|humidity)$/.test(role));
  const rest = words.filter((_, index) => index !== at).map(plainName);
  return at < 0 || rest.some((word) => DERIVED.test(word)) ? undefined : roles[at];
}

export function readHeading(written: string): Heading {
  const whole = written
    .replaceAll(/[˚º]/g, '°')
    .normalize('NFKC')
    .replace(/^#+\s*/, '');
  const asides = Array.from(whole.matchAll(BRACKETED), (match) => match[1].trim());
  const label = whole.replaceAll(BRACKETED, '').trim() || whole;
  const unit = asides.find(unitNamed) ?? asides.at(-1);
  const named = exactRole(label);
  if (named) return { label, unit, ...named };
  const trailing = withTrailingUnit(label);
  if (trailing) return trailing;
  const zoned = /^(.+?)[\s_]((?:utc|gmt|jst)(?:[+-][\d:]+)?)$/i.exec(label);
  if (zoned && exactRole(zoned[1])?.role === 'time') return { label, unit: zoned[2], role: 'time', rank: 0 };
  const lastWord = label.split(/[\s_]/).at(-1) ?? '';
  const role =
    looseRole(label) ?? asides.map((aside) => exactRole(aside)?.role).find((r) => r && isQuantity(r));
  const loose = asides.find(unitNamed) ?? (role && unitNamed(lastWord) ? lastWord : undefined);
  return { label, role, rank: LOOSE_RANK, unit: role ? loose : unit };
}
