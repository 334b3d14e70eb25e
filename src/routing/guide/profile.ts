import type { LonLat } from '../../core/geo';
import { edgeLine, type StreetGraph } from '../../streets';
import type { Scenario } from '../scenario';
import { DOSES, type Dose } from '../costs/exposure';
import { metresOf, type PathLeg } from '../search/leg';

/** The air and the traffic on each leg of a route. */
export interface Profile {
  /** From the start to the end of the leg. */
  metres: Float32Array;
  congestion: Float32Array;
  levels: Partial<Record<Dose, Float32Array>>;
}

export function profileOf({ graph, conditions }: Scenario, legs: readonly PathLeg[]): Profile {
  const along = (perEdge: Float32Array): Float32Array =>
    new Float32Array(legs.map((leg) => perEdge[leg.edge]));
  const levels: Profile['levels'] = {};
  for (const dose of DOSES) {
    const exposure = conditions.exposures[dose];
    if (exposure) levels[dose] = along(exposure.level);
  }
  let metres = 0;
  return {
    metres: new Float32Array(legs.map((leg) => (metres += metresOf(graph, leg)))),
    congestion: along(conditions.congestion),
    levels,
  };
}

export function lineOf(graph: StreetGraph, legs: readonly PathLeg[]): LonLat[] {
  return legs.flatMap(({ edge, from, to }, i) => edgeLine(graph, edge, from, to).slice(i ? 1 : 0));
}
