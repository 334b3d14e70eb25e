import { onlineManager, QueryClient } from '@tanstack/react-query';
import { MINUTE } from '../../core/time';

// It assumes a connection at first, so a page opened offline would never notice one coming back.
onlineManager.setOnline(navigator.onLine);

// A result is a function of its key, so it never goes stale; and computing needs no network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      gcTime: 10 * MINUTE,
      retry: false,
      networkMode: 'always',
      structuralSharing: false,
    },
    mutations: { networkMode: 'always' },
  },
});
