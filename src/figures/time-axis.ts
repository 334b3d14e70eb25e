import type { ScaleOptions } from '@observablehq/plot';
import type { Language } from '../core/messages';
import { DAY } from '../core/time';
import { wallFormat } from './format';

/** An axis for wall-clock times (`wallClock(zone)(instant)`), which keeps the computer's own zone out of a chart. */
export function wallClockAxis(language: Language): ScaleOptions {
  const clock = wallFormat(language, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  const day = wallFormat(language, { day: 'numeric', month: 'short' });
  const month = wallFormat(language, { month: 'short', year: 'numeric' });
  const year = wallFormat(language, { year: 'numeric' });
  const startsMonth = (wall: Date): boolean => wall.getUTCDate() === 1 && Number(wall) % DAY === 0;
  const tickFormat = (wall: Date, _index: number, ticks: Date[] = []): string => {
    if (ticks.length < 2 || !ticks.every(startsMonth)) return (Number(wall) % DAY ? clock : day)(wall);
    return (ticks.every((tick) => tick.getUTCMonth() === 0) ? year : month)(wall);
  };
  return { type: 'utc', label: null, tickSpacing: 90, tickFormat };
}
