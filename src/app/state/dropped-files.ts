import { useEffect } from 'react';
import { create } from 'zustand';
import { useOnStage } from './params';
import { openView } from './selection';

/** Files dropped anywhere on the page. The Data view takes them and empties the list. */
export const useDroppedFiles = create<{ files: File[] }>(() => ({ files: [] }));

type Claim = (files: File[]) => boolean;

const claims = new Set<Claim>();

/** Lets the open view have dropped files first. `claim` says whether it took them. */
export function useFileClaim(claim: Claim): void {
  const onStage = useOnStage();
  useEffect(() => {
    if (!onStage) return undefined;
    claims.add(claim);
    return () => void claims.delete(claim);
  }, [claim, onStage]);
}

export function dropFiles(files: File[]): void {
  if ([...claims].some((claim) => claim(files))) return;
  useDroppedFiles.setState({ files });
  openView('data');
}
