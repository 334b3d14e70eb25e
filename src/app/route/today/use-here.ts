import { useEffect } from 'react';
import { metresApart } from '../../../core/geo';
import { isHere, locateIfAllowed, useLocation } from '../../state/location';
import { getParam, setParam, useOnStage } from '../../state/params';
import { endParams, nameParams } from '../params';

/** Less than this is the wandering of a fix, and no reason for another route. */
const MOVED_METRES = 75;

async function catchUp(): Promise<void> {
  if (document.hidden) return;
  const at = await locateIfAllowed();
  const from = getParam(endParams.from);
  if (!from || !isHere(getParam(nameParams.from)) || !navigator.onLine) return;
  if (at && metresApart(at, from) > MOVED_METRES) setParam(endParams.from, at);
  // The start is where she was on an earlier visit, which need not be where she is.
  if (!at && !useLocation.getState().at) setParam(nameParams.from, undefined);
}

const look = (): void => void catchUp();

/** Finds where the user is on each return to the app, and keeps a start called "My location" true. */
export function useKeepUpWithUser(): void {
  const onStage = useOnStage();
  useEffect(() => {
    if (!onStage) return undefined;
    look();
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [onStage]);
}
