import { toX, toY, type Plane } from '../../../core/geo';
import { ROAD_CLASSES, type RoadClass, type StreetContext, type StreetPoints } from '../../../core/streets';
import { districtAt, queueAt, roadShareAt } from '../share';
import type { Sites } from './covariance';

type Feature = (streets: StreetContext, row: number) => number;

function ofClasses(busiest: RoadClass, quietest = busiest): Feature {
  const [first, last] = [busiest, quietest].map((name) => ROAD_CLASSES.indexOf(name));
  return ({ roadClass }, row) =>
    Number.isNaN(roadClass[row]) ? NaN : Number(roadClass[row] >= first && roadClass[row] <= last);
}

/** What measurements may weigh anew: the model's two terms, and their parts. NaN where unknown. */
export const FEATURES: Feature[] = [
  roadShareAt,
  districtAt,
  queueAt,
  ...(['ownTraffic', 'kerbTraffic', 'nearTraffic', 'blockTraffic'] as const).map(
    (name): Feature =>
      (streets, row) =>
        Math.sqrt(streets[name][row]),
  ),
  ...(['districtTraffic', 'cover', 'impliedCover', 'canyon'] as const).map(
    (name): Feature =>
      (streets, row) =>
        streets[name][row],
  ),
  ofClasses('motorway', 'secondary'),
  ofClasses('tertiary'),
  ofClasses('service'),
];

export function featuresOf(streets: StreetContext): Float32Array[] {
  return FEATURES.map((feature) => {
    const column = new Float32Array(streets.roadClass.length);
    for (let row = 0; row < column.length; row++) column[row] = feature(streets, row);
    return column;
  });
}

export function sitesOf(plane: Plane, { lat, lon, streets }: StreetPoints): Sites {
  return {
    x: new Float32Array(lon.map((own) => toX(plane, own))),
    y: new Float32Array(lat.map((own) => toY(plane, own))),
    roadClass: streets.roadClass.map((own) => (Number.isNaN(own) ? -1 : own)),
    street: streets.street,
  };
}
