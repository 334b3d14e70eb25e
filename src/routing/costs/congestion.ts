import { scaleLinear } from 'd3';
import { clamp } from '../../core/clamp';
import { POLLUTANT_TABLE } from '../../core/pollutants';
import { ROAD_CLASSES, type RoadClass, type StreetContext } from '../../core/streets';
import { hourOfDay, isWeekend } from '../../core/time';

/** Traffic through the day as a share of a weekday's peak: the usual two rush hours, and one weekend hump. */
const WEEKDAY = scaleLinear([0, 4, 6, 8, 10, 16, 18, 20, 24], [0.25, 0.15, 0.5, 1, 0.8, 0.8, 1, 0.65, 0.25]);
const WEEKEND = scaleLinear([0, 5, 11, 17, 24], [0.25, 0.15, 0.7, 0.7, 0.25]);

/** How congested each class of street gets at its worst. Paths and steps have no motor traffic. */
const WORST: Partial<Record<RoadClass, number>> = {
  motorway: 1,
  trunk: 1,
  primary: 1,
  secondary: 0.8,
  tertiary: 0.45,
  minor: 0.1,
  service: 0.05,
};
const WORST_BY_CLASS = new Float32Array(ROAD_CLASSES.map((roadClass) => WORST[roadClass] ?? 0));

/** Maps draw a pavement as a path of its own. One this near a main road's centre line shares its crossings. */
const PAVEMENT_METRES = 18;
/** Queues reach this far back from a junction of main roads. */
const QUEUE_METRES = 150;
/** The part of a street's congestion that it has even far from a junction. */
const FLOWING = 0.65;

/**
 * How heavy traffic is, where 1 is a usual rush hour. Still air raises the roadside excess as well as traffic
 * does, so the excess counts by its square root and within limits.
 */
export function trafficLevel(wall: number | undefined, roadsideExcess = NaN): number {
  const byHour = wall === undefined ? WEEKDAY(12) : (isWeekend(wall) ? WEEKEND : WEEKDAY)(hourOfDay(wall));
  if (Number.isNaN(roadsideExcess)) return byHour;
  return (
    byHour *
    Math.sqrt(
      clamp(roadsideExcess / (POLLUTANT_TABLE.no2.typical * POLLUTANT_TABLE.no2.trafficShare), 0.5, 2),
    )
  );
}

/** An estimate for each street, from 0 (empty) to 1 (a main junction in the rush hour). */
export function congestionOf(streets: StreetContext, traffic: number): Float32Array {
  const { roadClass, mainRoadClass, mainRoadMetres, junctionMetres } = streets;
  const congestion = new Float32Array(roadClass.length);
  for (let row = 0; row < congestion.length; row++) {
    const beside = mainRoadMetres[row] <= PAVEMENT_METRES ? WORST_BY_CLASS[mainRoadClass[row]] : 0;
    const worst = Math.max(WORST_BY_CLASS[roadClass[row]], beside);
    const queue = Math.max(0, 1 - junctionMetres[row] / QUEUE_METRES);
    congestion[row] = Math.min(1, traffic * worst * (FLOWING + (1 - FLOWING) * queue));
  }
  return congestion;
}
