import { useSyncExternalStore } from 'react';
import { MINUTE, SECOND } from '../../core/time';

/** Calls back every few seconds, and on returning to the app. Gives the function that stops it. */
export function watchClock(changed: () => void): () => void {
  const ticking = setInterval(changed, 10 * SECOND);
  // A phone stops timers while the app is in the background.
  document.addEventListener('visibilitychange', changed);
  return () => {
    clearInterval(ticking);
    document.removeEventListener('visibilitychange', changed);
  };
}

/** The real time, rounded down to a step. */
export function useNow(step = MINUTE): number {
  return useSyncExternalStore(watchClock, () => Math.floor(Date.now() / step) * step);
}
