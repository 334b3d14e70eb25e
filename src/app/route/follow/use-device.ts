import { useEffect, useState } from 'react';
import type { Problem } from '../../../core/problem';
import { locationProblem, useLocation } from '../../state/location';
import { changeWalk, withFix } from './walk';

/** Feeds the device's position to the walk. Gives the reason while there is none. */
export function useFixes(): Problem | undefined {
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    const watch = navigator.geolocation.watchPosition(
      ({ coords: { latitude: lat, longitude: lon, accuracy, heading } }) => {
        setProblem(undefined);
        useLocation.setState({ at: { lat, lon } });
        // Standing still, a device gives NaN.
        const facing = Number.isFinite(heading) ? heading! : undefined;
        changeWalk((walk) => withFix(walk, { lat, lon, accuracy, heading: facing, time: Date.now() }));
      },
      (error) => setProblem(locationProblem(error)),
      { enableHighAccuracy: true },
    );
    return () => navigator.geolocation.clearWatch(watch);
  }, []);
  return problem;
}

/** Keeps the screen on, and gives whether the browser has refused. */
export function useScreenAwake(): { refused: boolean } {
  const [refused, setRefused] = useState(!('wakeLock' in navigator));
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const hold = (): void => {
      if (document.hidden) return;
      held = navigator.wakeLock.request('screen').catch(() => undefined);
      void held.then((lock) => setRefused(!lock));
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
  return { refused };
}
