import type { ReactNode } from 'react';
import { DAY, dayNumber, isoDate, wallClock } from '../../core/time';
import { spanOfStudy } from '../state/clock';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { TextField } from '../ui/fields';
import { analyseText as text } from './text';

export const isoDay = (day: number): string => isoDate(day * DAY);

/** The study's first and last local days. */
export function useStudyDays(): number[] {
  const study = useStudy();
  return spanOfStudy(study)!.map((time) => dayNumber(wallClock(study.zone)(time)));
}

interface DayRangeProps {
  days: readonly number[];
  onChange: (days: number[]) => void;
  /** Tells two ranges apart. */
  name?: string;
}

export function DayRange({ days, onChange, name = '' }: DayRangeProps): ReactNode {
  const t = useText();
  const whole = useStudyDays();
  return (
    <div className="columns">
      {[text.from, text.to].map((label, end) => (
        <TextField
          key={label.code}
          type="date"
          label={`${name} ${t(label)}`.trim()}
          min={isoDay(whole[0])}
          max={isoDay(whole[1])}
          value={isoDay(days[end])}
          onChange={(typed) => onChange(days.with(end, typed ? Date.parse(typed) / DAY : whole[end]))}
        />
      ))}
    </div>
  );
}
