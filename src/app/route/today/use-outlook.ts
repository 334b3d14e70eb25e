import { greatest, range } from 'd3';
import { useMemo } from 'react';
import { INDEXED, pollutantAqi } from '../../../core/aqi';
import type { Position } from '../../../core/geo';
import type { Pollutant } from '../../../core/pollutants';
import { HOUR, wallClock } from '../../../core/time';
import { isStale } from '../../../live';
import { useAirEstimates } from '../../air/use-air-estimates';
import { useIsElsewhere } from '../../online/live-study';
import { useClock } from '../../state/clock';
import { useNow } from '../../state/now';
import { useParam } from '../../state/params';
import { aqiScaleParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { AIR_WORDS } from './text';

export interface AirHour {
  time: number;
  /** Its place in `AIR_WORDS`. */
  band: number;
  /** The one that sets the index. */
  pollutant: Pollutant;
}

const HOURS = 6;
const BAND_WIDTH = 50;
/** As far as the forecast has been scored. */
export const FORECAST_REACH = 12 * HOUR;

/** The air away from traffic at a place, at the clock's time and on the next hours. None from old or distant data. */
export function useOutlook({ lat, lon }: Position): AirHour[] {
  const { zone, live } = useStudy();
  const [clock] = useClock();
  const [scale] = useParam(aqiScaleParam);
  const [now, elsewhere] = [useNow(), useIsElsewhere()];
  const queries = useMemo(() => {
    const onTheHour = clock - (wallClock(zone)(clock) % HOUR);
    return {
      time: Float64Array.from(range(HOURS), (hours) => (hours ? onTheHour + hours * HOUR : clock)),
      lat: new Float64Array(HOURS).fill(lat),
      lon: new Float64Array(HOURS).fill(lon),
      roadside: new Float32Array(HOURS),
    };
  }, [clock, zone, lat, lon]);
  const known = live && !elsewhere && !isStale(live, now) && Math.abs(clock - now) <= FORECAST_REACH;
  const { data } = useAirEstimates(known ? queries : undefined);
  return Array.from(queries.time).flatMap((time, row) => {
    const indices = INDEXED.map((pollutant) => ({
      pollutant,
      aqi: pollutantAqi(pollutant, data?.[pollutant]?.value[row] ?? NaN, scale),
    }));
    const worst = greatest(indices, ({ aqi }) => aqi);
    if (!worst) return [];
    const band = Math.min(AIR_WORDS.length, Math.ceil(worst.aqi / BAND_WIDTH) || 1) - 1;
    return { time, band, pollutant: worst.pollutant };
  });
}
