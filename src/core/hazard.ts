import type { LonLat } from './geo';

/** An area that a route must not enter (`closed`) or should rather not (`suspected`). */
export interface Hazard {
  id: string;
  cause: 'flood' | 'avoided';
  severity: 'closed' | 'suspected';
  /** The outer ring, then any holes. */
  rings: LonLat[][];
}
