import { JUNCTIONS } from '../../../data/junctions';
import { STREETS } from '../../../data/streets';
import type { Place, StreetLine, StudyStreets } from '../../core/streets';
import { readCourse } from './course';

export function tokyoStreets(): StudyStreets {
  const lines = STREETS.map(([en, ja, roadClass, course]): StreetLine => ({
    points: readCourse(course).map(({ point }) => point),
    roadClass,
    name: { en, ja },
    foot: true,
    bicycle: true,
  }));
  const places = JUNCTIONS.map(([en, ja, kana, lat, lon]): Place => ({
    name: { en, ja },
    kana,
    lat,
    lon,
    kind: 'junction',
  }));
  return { sketch: true, lines, places };
}
