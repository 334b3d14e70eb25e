import { bisectLeft } from 'd3';
import type { TraceTable } from '../../core/readings';
import { MINUTE } from '../../core/time';
import { fixesOf, trustedFixes, type Fixes } from '../people/fixes';
import type { Person } from '../people/people';
import { anchoredStays } from './anchor';
import { placed, withoutBreaks } from './places';
import { robustStays } from './robust';
import { DEFAULT_STAY_SETTINGS, type Stay, type StayPoint, type StaySettings } from './stay';

/** A fix vouches for this long. */
const VOUCHED = 15 * MINUTE;

function observedShare({ time }: Fixes, { start, end }: StayPoint): number {
  let observed = 0;
  for (let fix = bisectLeft(time, start); time[fix] < end; fix++)
    observed += Math.min(time[fix] + VOUCHED, time[fix + 1] ?? end, end) - time[fix];
  return observed / (end - start);
}

/** A person's stays in time order. */
export function findStays(
  table: TraceTable,
  { traces }: Person,
  settings: StaySettings = DEFAULT_STAY_SETTINGS,
): Stay[] {
  const plain = settings.method === 'anchor';
  const fixes = (plain ? fixesOf : trustedFixes)(table, traces);
  const stays = plain
    ? placed(anchoredStays(fixes, settings), settings)
    : withoutBreaks(placed(robustStays(fixes, settings), settings), settings);
  return stays.map((stay) => ({ ...stay, observed: observedShare(fixes, stay) }));
}
