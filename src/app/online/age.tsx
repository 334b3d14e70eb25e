import type { ReactNode } from 'react';
import { DAY, HOUR, MINUTE } from '../../core/time';
import { isStale } from '../../live';
import { useClock, useIsNow } from '../state/clock';
import { useStationHour } from '../state/newest-hour';
import { useNow } from '../state/now';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { useFormat } from '../ui/format';
import { liveText as text } from './live-text';

/** How long ago some data ended, in words, and whether that is too long to stand for now. */
export function useAge(data: { asOf: number } | undefined): { age: string; stale: boolean } {
  const t = useText();
  const now = useNow();
  const elapsed = Math.max(0, now - (data?.asOf ?? now));
  const minutes = Math.round(elapsed / MINUTE);
  const [unit, count] =
    elapsed >= 2 * DAY
      ? [text.daysAgo, Math.round(elapsed / DAY)]
      : minutes >= 100
        ? [text.hoursAgo, Math.round(minutes / 60)]
        : [text.minutesAgo, minutes];
  return { age: t(unit, { count }), stale: !!data && isStale(data, now) };
}

/** When the stations' readings are from: the clock's moment, or in live air the newest hour with its age. */
export function ShownHour({ measure }: { measure: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [time] = useClock();
  const hour = useStationHour(measure);
  const { age } = useAge({ asOf: hour + HOUR });
  const { modelled } = useStudy().stations;
  if (!useIsNow() || (modelled && time < hour + HOUR)) return `${format.date(time)} · ${format.time(time)}`;
  return t(text.newestHour, { from: format.dateTime(hour), to: format.time(hour + HOUR), age });
}
