import { useEffect, useEffectEvent } from 'react';
import { SECOND } from '../../core/time';
import { useClock } from '../state/clock';
import { flagParam } from '../state/param-kinds';
import { useOnStage, useParam } from '../state/params';
import { useMediaQuery } from '../state/preferences';

export const playingParam = flagParam('play');

const FRAME_MS = 100;
/** With reduced motion, playback is a still picture every so often. */
const STILL_MS = 1500;
const SECONDS_FOR_DAY = 24;
const SECONDS_FOR_BUSY_PART = 18;

type Span = readonly [number, number];

/** Moves the clock to the end of the day, or of its busy part if that is still to come. */
export function usePlayback([dayStart, dayEnd]: Span, busy?: Span): [boolean, (playing: boolean) => void] {
  const [playing, setPlaying] = useParam(playingParam);
  const onStage = useOnStage();
  const [time, setTime] = useClock();
  const tickMs = useMediaQuery('(prefers-reduced-motion: reduce)') ? STILL_MS : FRAME_MS;

  const tick = useEffectEvent(() => {
    const slow = busy && time >= busy[0] && time < busy[1];
    const pace = slow ? (busy[1] - busy[0]) / SECONDS_FOR_BUSY_PART : (dayEnd - dayStart) / SECONDS_FOR_DAY;
    const end = slow ? Math.min(busy[1], dayEnd) : dayEnd;
    const nextStop = busy && time < busy[0] ? Math.min(busy[0], end) : end;
    const next = Math.min(nextStop, time + Math.ceil((pace * tickMs) / SECOND ** 2) * SECOND);
    setTime(next);
    if (next >= end) setPlaying(false);
  });

  useEffect(() => {
    if (!playing || !onStage) return undefined;
    const timer = setInterval(() => tick(), tickMs);
    return () => clearInterval(timer);
  }, [playing, onStage, tickMs]);

  const toggle = (play: boolean): void => {
    if (play && time >= dayEnd) setTime(dayStart);
    setPlaying(play);
  };
  return [playing, toggle];
}
