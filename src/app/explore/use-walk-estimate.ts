import { useMemo } from 'react';
import type { Estimate } from '../../air';
import { estimateOf, type DayWalk } from '../../analysis';
import type { AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { useAirEstimates } from '../air/use-air-estimates';

/** What the model expects at each point of a walk. */
export function useWalkEstimate(
  { points }: DayWalk,
  measure: AirMeasure,
  scale: AqiScale,
): Estimate | undefined {
  const queries = useMemo(() => {
    const column = (name: 'time' | 'lat' | 'lon'): Float64Array =>
      Float64Array.from(points, (point) => point[name]);
    return { time: column('time'), lat: column('lat'), lon: column('lon') };
  }, [points]);
  const { data } = useAirEstimates(queries);
  return useMemo(() => {
    const [value, low, high] = (['value', 'low', 'high'] as const).map(
      (end) => data && estimateOf(data, measure, scale, end),
    );
    const cautions = data && (measure === 'aqi' ? Object.values(data)[0] : data[measure])?.cautions;
    return value && low && high && cautions && { value, low, high, cautions };
  }, [data, measure, scale]);
}
