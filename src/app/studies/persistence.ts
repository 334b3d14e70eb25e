import { useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { queryClient } from '../jobs/query-client';

const PERSISTED_KEY = ['persisted'];

/** Whether the browser has refused, during this visit, to keep what is stored for good. */
export const usePersistence = create(() => ({ refused: false }));

let asked = false;

/** Without this a browser may clear the studies unasked. One that cannot be asked counts as refusing. */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  const granted = await navigator.storage?.persist?.().catch(() => false);
  usePersistence.setState({ refused: !granted });
  await queryClient.invalidateQueries({ queryKey: PERSISTED_KEY });
}

export function useEvictable(): boolean {
  const queryFn = async (): Promise<boolean> => !!(await navigator.storage?.persisted?.().catch(() => false));
  return useQuery({ queryKey: PERSISTED_KEY, queryFn }).data === false;
}
