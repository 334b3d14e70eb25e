import { min } from 'd3';
import { isPollutant } from '../../core/pollutants';
import { HOUR, startOfDay } from '../../core/time';
import { newestHours } from '../../live';
import { useClock, useIsNow } from './clock';
import { useStudy } from './study';

/**
 * The start of the stations' hour to show. The present hour is never measured yet, so while live air follows the
 * clock this is the newest that is: of one pollutant, or else of all.
 */
export function useStationHour(measure: string): number {
  const { stations, zone } = useStudy();
  const [time] = useClock();
  const dayStart = startOfDay(time, zone);
  const hour = dayStart + Math.floor((time - dayStart) / HOUR) * HOUR;
  if (!useIsNow()) return hour;
  const newest = newestHours(stations);
  return Math.min(hour, (isPollutant(measure) ? newest[measure] : min(Object.values(newest))) ?? hour);
}
