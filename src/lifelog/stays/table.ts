import { rounded, type Cell } from '../../core/csv';
import { isoTime, MINUTE } from '../../core/time';
import type { LabelledStay } from '../activities/label';
import { isInferred } from './stay';

export const STAY_HEADER = [
  'start',
  'end',
  'lat',
  'lon',
  'place',
  'activity',
  'score',
  'unsure',
  'minutes',
  'radius_m',
  'person',
  'inferred',
  'observed',
];

export function stayRow(stay: LabelledStay, person: string, threshold: number): Cell[] {
  const { start, end, lat, lon, place, activity, score, radiusMetres } = stay;
  return [
    isoTime(start),
    isoTime(end),
    rounded(lat, 6),
    rounded(lon, 6),
    place + 1,
    activity,
    rounded(score, 2),
    score < threshold,
    rounded((end - start) / MINUTE, 1),
    Math.round(radiusMetres),
    person,
    isInferred(stay),
    rounded(stay.observed, 2),
  ];
}
