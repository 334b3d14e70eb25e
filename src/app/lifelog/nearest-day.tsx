import { least } from 'd3';
import type { ReactNode } from 'react';
import { HOUR } from '../../core/time';
import { useClock } from '../state/clock';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { useFormat } from '../ui/format';
import { lifelogText as text } from './text';

/** Noon of the nearest of these days. */
export function nearestNoon(days: readonly number[], time: number): number | undefined {
  return least(
    days.map((day) => day + 12 * HOUR),
    (noon) => Math.abs(noon - time),
  );
}

export function NearestDay({ days }: { days: readonly number[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [time, setTime] = useClock();
  const noon = nearestNoon(days, time);
  if (noon === undefined) return null;
  return (
    <div className="row">
      <Button onClick={() => setTime(noon)}>{t(text.goTo, { day: format.date(noon) })}</Button>
    </div>
  );
}
