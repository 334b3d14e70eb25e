import { max } from 'd3';
import type { MouseEvent, ReactNode } from 'react';
import type { Bucket } from '../../analysis';
import { DAY, dayNumber, fromWallClock, wallClock } from '../../core/time';
import { useClock } from '../state/clock';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { useFormat } from '../ui/format';
import { exploreText } from './text';

/** Each day's mean as a bar, to pick a day by its air. The timeline's own buttons do the same by keyboard. */
export function DayStrip({ days, label }: { days: Bucket[]; label: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { zone } = useStudy();
  const [time, setTime] = useClock();
  if (days.length < 3) return null;

  const wall = wallClock(zone)(time);
  const first = days[0].key;
  const count = days[days.length - 1].key - first + 1;
  const top = max(days, ({ mean }) => mean)!;
  const pick = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setTime(
      fromWallClock((first + Math.floor(((clientX - left) / width) * count)) * DAY + (wall % DAY), zone),
    );
  };
  const dayLabel = (day: number): string => format.date(fromWallClock(day * DAY, zone));
  return (
    <div className="day-strip" aria-hidden>
      <span>{t(exploreText.dailyMeans, { label })}</span>
      <svg viewBox={`${first} 0 ${count} 1`} preserveAspectRatio="none" aria-hidden onClick={pick}>
        {days.map(({ key, mean }) => (
          <rect
            key={key}
            x={key + 0.12}
            width={0.76}
            y={1 - mean / top}
            height={Math.max(0, mean / top)}
            data-current={key === dayNumber(wall) || undefined}
          >
            <title>{`${dayLabel(key)} · ${format.amount(mean)}`}</title>
          </rect>
        ))}
      </svg>
    </div>
  );
}
