import type { LiveOrigin } from '../core/study';
import { HOUR } from '../core/time';

/** Readings come hourly and some way behind, so up to here they are simply the newest there can be. */
const STALE_AFTER = 2 * HOUR;

export const isStale = ({ asOf }: LiveOrigin, now: number): boolean => now - asOf > STALE_AFTER;
