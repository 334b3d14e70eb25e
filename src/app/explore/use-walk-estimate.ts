import { useMemo } from 'react';
import type { AirEstimates, Estimate } from '../../air';
import type { DayWalk } from '../../analysis';
import { aqiColumn, type AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { useAirEstimates } from '../air/use-air-estimates';

function asIndex(estimates: AirEstimates, scale: AqiScale): Estimate {
  const all = Object.entries(estimates);
  const index = (end: 'value' | 'low' | 'high'): Float32Array =>
    aqiColumn(Object.fromEntries(all.map(([name, estimate]) => [name, estimate[end]])), scale);
  return { value: index('value'), low: index('low'), high: index('high'), cautions: all[0][1].cautions };
}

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
  return useMemo(
    () => data && (measure === 'aqi' ? asIndex(data, scale) : data[measure]),
    [data, measure, scale],
  );
}
