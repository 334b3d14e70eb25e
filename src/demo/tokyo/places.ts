import { JUNCTIONS } from '../../../data/junctions';
import { DISTRICTS, MAJOR_DISTRICTS } from '../../../data/places/districts';
import { RAILWAY_STATIONS } from '../../../data/places/railway-stations';
import { LANDMARKS, NAMED_PARKS } from '../../../data/places/sights';
import type { NamedPoint } from '../../../data/types';
import type { Place } from '../../core/streets';

const placesOf = (points: NamedPoint[], kind: Place['kind']): Place[] =>
  points.map(([en, ja, kana, lat, lon]) => ({ name: { en, ja }, kana, lat, lon, kind }));

export function tokyoPlaces(): Place[] {
  const stations = RAILWAY_STATIONS.map(([en, ja, kana, lat, lon]): NamedPoint => [
    `${en} Station`,
    `${ja}駅`,
    `${kana}えき`,
    lat,
    lon,
  ]);
  return [
    ...placesOf(stations, 'station'),
    ...placesOf([...MAJOR_DISTRICTS, ...DISTRICTS], 'district'),
    ...placesOf(NAMED_PARKS, 'park'),
    ...placesOf(LANDMARKS, 'landmark'),
    ...placesOf(JUNCTIONS, 'junction'),
  ];
}
