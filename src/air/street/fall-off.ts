import { ROAD_CLASSES, type RoadClass, type StreetContext } from '../../core/streets';
import type { AirQueries } from '../estimate';

/** Traffic as a share of that on the arterial roads where roadside stations stand. */
const TRAFFIC: Record<RoadClass, number> = {
  motorway: 1,
  trunk: 1,
  primary: 1,
  secondary: 0.75,
  tertiary: 0.4,
  minor: 0.1,
  service: 0.05,
  path: 0,
  steps: 0,
};
const TRAFFIC_BY_CLASS = ROAD_CLASSES.map((roadClass) => TRAFFIC[roadClass]);

/** From the centre line of a main road to its pavement, where both walkers and roadside stations are. */
const PAVEMENT_METRES = 14;

/** Where nothing says what a street is like, it counts as fairly busy, so that it never looks clean. */
export const UNKNOWN_STREET = 0.6;

/**
 * Defra's fall-off of a road's NO₂ with the logarithm of the distance from the kerb, relative to a pavement
 * that reaches 5 m from it. It ends about 150 m away.
 */
export function fallOff(metresFromCentre: number): number {
  const fromKerb = 5 + Math.max(0, metresFromCentre - PAVEMENT_METRES);
  return fromKerb < 150 ? Math.log(150 / fromKerb) / Math.log(150 / 5) : 0;
}

/** How much of the roadside excess a place gets: 0 at a general station, 1 at a roadside one, NaN if unknown. */
export function roadShareAt(streets: StreetContext, row: number): number {
  const roadClass = streets.roadClass[row];
  if (Number.isNaN(roadClass)) return NaN;
  const nearby = (TRAFFIC_BY_CLASS[streets.mainRoadClass[row]] ?? 0) * fallOff(streets.mainRoadMetres[row]);
  const junction = 1 + 0.15 * fallOff(streets.junctionMetres[row]);
  return Math.max(TRAFFIC_BY_CLASS[roadClass], nearby) * junction;
}

/** What a query says of itself comes before what the streets say. */
export function roadShares({ time, roadside, streets }: AirQueries): Float32Array {
  return new Float32Array(time.length).map((_, row) => {
    if (roadside && !Number.isNaN(roadside[row])) return roadside[row];
    return streets ? roadShareAt(streets, row) : NaN;
  });
}
