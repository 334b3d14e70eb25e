import { range } from 'd3';
import type { ReactNode } from 'react';
import { DAY, dayNumber, fromWallClock, wallClock } from '../../../core/time';
import { TRAVEL_HOURS, type Schedule } from '../../../routing';
import { useParam } from '../../state/params';
import { usePreferences, useText } from '../../state/preferences';
import { Select, TextField } from '../../ui/fields';
import { arriveParam } from '../params';
import { detailText as text } from './text';

const useTravelHours = (): readonly [number, number] =>
  usePreferences((preferences) => preferences.travelHours) ?? TRAVEL_HOURS;

/** The hours in which the user travels, and the next instant at which the clocks show her time to arrive. */
export function useSchedule(time: number, zone: string): Schedule {
  const hours = useTravelHours();
  const [arrive] = useParam(arriveParam);
  const sinceMidnight = Date.parse(`1970-01-01T${arrive}Z`);
  if (Number.isNaN(sinceMidnight)) return { hours };
  const now = wallClock(zone)(time);
  const today = dayNumber(now) * DAY + sinceMidnight;
  return { hours, arriveBy: fromWallClock(today > now ? today : today + DAY, zone) };
}

const HOURS = range(24).map((hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, '0')}:00`,
}));

export function ScheduleFields(): ReactNode {
  const t = useText();
  const [first, last] = useTravelHours();
  const [arrive = '', setArrive] = useParam(arriveParam);
  return (
    <div className="columns">
      <Select
        label={t(text.earliest)}
        value={String(first)}
        options={HOURS}
        onChange={(hour) => usePreferences.setState({ travelHours: [Number(hour), last] })}
      />
      <Select
        label={t(text.latest)}
        value={String(last)}
        options={HOURS}
        onChange={(hour) => usePreferences.setState({ travelHours: [first, Number(hour)] })}
      />
      <TextField
        type="time"
        label={t(text.arriveBy)}
        value={arrive}
        onChange={(typed) => setArrive(typed || undefined)}
      />
    </div>
  );
}
