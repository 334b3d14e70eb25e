import type { TraceTable } from '../../core/readings';
import { anchoredStays } from './anchor';
import { fixesOf, trustedFixes } from '../people/fixes';
import type { Person } from '../people/people';
import { placed, withoutBreaks } from './places';
import { robustStays } from './robust';
import { DEFAULT_STAY_SETTINGS, type Stay, type StaySettings } from './stay';

/** A person's stays in time order. */
export function findStays(
  table: TraceTable,
  { traces }: Person,
  settings: StaySettings = DEFAULT_STAY_SETTINGS,
): Stay[] {
  if (settings.method === 'anchor') return placed(anchoredStays(fixesOf(table, traces), settings));
  return withoutBreaks(placed(robustStays(trustedFixes(table, traces), settings)));
}
