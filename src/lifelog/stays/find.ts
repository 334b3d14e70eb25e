import { sum } from 'd3';
import type { TraceTable } from '../../core/readings';
import { anchoredStays } from './anchor';
import { fixesOf, type Fixes, type Person } from './fixes';
import { placed, withoutBreaks } from './places';
import { robustStays } from './robust';
import { DEFAULT_STAY_SETTINGS, type Stay, type StaySettings } from './stay';

/** A coarser fix comes from a mast, and cannot tell one building from the next. */
const COARSEST_METRES = 100;

/** Leaves out the coarse fixes, unless the device gives little else. */
export function trustedFixes(table: TraceTable, person: Person): Fixes {
  const fine = fixesOf(table, person, COARSEST_METRES);
  const rows = sum(person.traces, ({ start, end }) => end - start);
  return fine.time.length >= rows / 10 ? fine : fixesOf(table, person);
}

/** A person's stays in time order. */
export function findStays(
  table: TraceTable,
  person: Person,
  settings: StaySettings = DEFAULT_STAY_SETTINGS,
): Stay[] {
  if (settings.method === 'anchor') return placed(anchoredStays(fixesOf(table, person), settings));
  return withoutBreaks(placed(robustStays(trustedFixes(table, person), settings)));
}
