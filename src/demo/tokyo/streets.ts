import { pairs } from 'd3';
import { STREETS } from '../../../data/streets';
import type { SketchStreet } from '../../../data/types';
import type { StreetLine, StudyStreets } from '../../core/streets';
import { readCourse, type Waypoint } from './course';
import { joinStreets } from './join';
import { tokyoPlaces } from './places';

export function tokyoStreets(): StudyStreets {
  return { sketch: true, lines: tokyoLines(), places: tokyoPlaces() };
}

export function tokyoLines(): StreetLine[] {
  const walkable = STREETS.filter(([, , roadClass]) => roadClass !== 'motorway');
  const expressways = STREETS.filter(([, , roadClass]) => roadClass === 'motorway');
  const joined = joinStreets(walkable.map(([, , , course]) => readCourse(course)));
  return [
    ...walkable.flatMap((street, i) => linesOf(street, joined[i])),
    ...expressways.flatMap((street) => linesOf(street, readCourse(street[3]))),
  ];
}

/** A new line begins wherever a bridge or a tunnel does. */
function linesOf([en, ja, roadClass]: SketchStreet, waypoints: Waypoint[]): StreetLine[] {
  const open = roadClass !== 'motorway';
  const lines: StreetLine[] = [];
  for (const [from, { point, structure }] of pairs(waypoints)) {
    const last = lines.at(-1);
    if (last && last.structure === structure) last.points.push(point);
    else {
      const access = { foot: open, bicycle: open && roadClass !== 'path' };
      lines.push({
        points: [from.point, point],
        roadClass,
        name: { en, ja },
        ...access,
        ...(structure && { structure }),
      });
    }
  }
  return lines;
}
