import { pollutantAqi, type AqiScale } from '../../core/aqi';
import { rounded, type Cell } from '../../core/csv';
import { intervalOf, type PhotoEstimate, type Refusal } from './estimate';
import type { PhotoObservation } from './evidence';
import { timeCell } from './stamp';

export const ESTIMATE_HEADER = [
  'file',
  'pm25',
  'aqi',
  'pm25_low',
  'pm25_high',
  'aqi_low',
  'aqi_high',
  'photo_pm25',
  'stations_pm25',
  'time',
  'lat',
  'lon',
  'status',
];

type Estimated = Pick<PhotoObservation, 'time' | 'position' | 'stations'> & {
  name: string;
  unzoned?: boolean;
  estimate: PhotoEstimate | Refusal;
};

export function estimateRow(
  { name, time, unzoned, position, stations, estimate }: Estimated,
  scale: AqiScale,
): Cell[] {
  const made = typeof estimate === 'string' ? undefined : estimate;
  const { pm25, low, high } = intervalOf(made?.best ?? { log: NaN, spread: NaN });
  const [middle, ...ends] = [pm25, low, high].map((value) => rounded(value, 1));
  const aqiOf = (value: number): number => pollutantAqi('pm25', value, scale);
  return [
    name,
    middle,
    aqiOf(middle),
    ...ends,
    ...ends.map(aqiOf),
    ...[made?.photo, stations].map((own) => own && rounded(Math.exp(own.log), 1)),
    timeCell({ time, unzoned }),
    position && rounded(position.lat, 6),
    position && rounded(position.lon, 6),
    typeof estimate === 'string' ? estimate : position ? 'placed' : 'unplaced',
  ];
}
