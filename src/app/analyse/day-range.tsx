import { useState, type ReactNode } from 'react';
import { DAY, dayNumber, isoDay, wallClock } from '../../core/time';
import { spanOfStudy } from '../state/clock';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { TextField } from '../ui/fields';
import { analyseText as text } from './text';

/** The study's first and last local days. */
export function useStudyDays(): number[] {
  const study = useStudy();
  return spanOfStudy(study)!.map((time) => dayNumber(wallClock(study.zone)(time)));
}

interface DayFieldProps {
  label: string;
  day: number;
  whole: number[];
  /** Told undefined when the field is left empty. */
  onChange: (day?: number) => void;
}

/** A date being typed is empty after a leading zero, and passes through the year 2: it must not be taken or replaced. */
function DayField({ label, day, whole, onChange }: DayFieldProps): ReactNode {
  const [unfinished, setUnfinished] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      min={isoDay(whole[0])}
      max={isoDay(whole[1])}
      value={unfinished ?? isoDay(day)}
      onChange={(typed) => {
        const finished = /^[12]\d{3}-/.test(typed);
        setUnfinished(finished ? undefined : typed);
        if (finished) onChange(Date.parse(typed) / DAY);
      }}
      onBlur={() => {
        if (unfinished === '') onChange();
        setUnfinished(undefined);
      }}
    />
  );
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
        <DayField
          key={label.code}
          label={`${name} ${t(label)}`.trim()}
          day={days[end]}
          whole={whole}
          onChange={(day = whole[end]) => onChange(days.with(end, day))}
        />
      ))}
    </div>
  );
}
