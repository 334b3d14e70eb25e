import type { ScaleOptions } from '@observablehq/plot';
import type { Language } from '../../core/messages';
import { DAY } from '../../core/time';
import { LOCALES } from '../ui/format';

/** An axis for wall-clock times (`wallClock(zone)(instant)`), which keeps the computer's own zone out of a chart. */
export function wallClockAxis(language: Language): ScaleOptions {
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(LOCALES[language], { ...options, timeZone: 'UTC' });
  const day = format({ day: 'numeric', month: 'short' });
  const clock = format({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  return {
    type: 'utc',
    label: null,
    tickSpacing: 90,
    tickFormat: (wall: Date) => (Number(wall) % DAY ? clock : day).format(wall),
  };
}
