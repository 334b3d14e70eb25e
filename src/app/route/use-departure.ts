import { useEffect } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useClock, useIsNow } from '../state/clock';
import { useIsOffline } from '../state/connection';
import { useOnStage, useParam } from '../state/params';
import { useStudy } from '../state/study';
import { loopParam } from './loops/params';
import { endParams } from './params';

/** The last trip that was planned in live air, and for when. */
const useLastPlanned = create<{ trip?: string; time?: number }>()(
  persist(() => ({}), { name: 'kazemichi.planned' }),
);

export interface Departure {
  time: number;
  /** Present while the time is held back from the clock's. It plans for the present after all. */
  release?: () => void;
}

/**
 * When to plan for. Offline nothing new is known of the air, so the last trip keeps the time that it was planned for,
 * and with that its route.
 */
export function useDeparture(): Departure {
  const [clock] = useClock();
  const trip = JSON.stringify([
    useParam(endParams.from)[0],
    useParam(endParams.to)[0],
    useParam(loopParam)[0],
  ]);
  const last = useLastPlanned();
  const [isNow, offline, onStage] = [useIsNow(), useIsOffline(), useOnStage()];
  const held = isNow && offline && last.trip === trip ? last.time : undefined;
  const time = held ?? clock;
  const live = useStudy().origin === 'live';
  useEffect(() => {
    if (live && onStage) useLastPlanned.setState({ trip, time });
  }, [live, onStage, trip, time]);
  return { time, release: time === clock ? undefined : () => useLastPlanned.setState({ time: clock }) };
}
