import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, changed, { signal: listening.signal });
  return () => listening.abort();
}

export const useIsOffline = (): boolean => useSyncExternalStore(subscribe, () => !navigator.onLine);
