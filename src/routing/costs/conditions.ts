import { inhaledDose, streetAir, type AirModel, type StreetAir } from '../../air';
import { ROAD_CLASSES, type StreetContext } from '../../core/streets';
import { wallClock } from '../../core/time';
import { edgeContext, type StreetGraph } from '../../streets';
import { congestionOf, trafficLevel } from './congestion';
import { weighAir, type StreetExposure, type WeighedAir, type Weighing } from './exposure';
import { PACES, type Mode } from './modes';

export interface Traveller {
  mode: Mode;
  weighing: Weighing;
  /** Plan on the upper end of the 90% interval. */
  sensitive: boolean;
}

export const DEFAULT_TRAVELLER: Traveller = { mode: 'walk', weighing: 'health', sensitive: false };

/** When a trip is made. Without a time, traffic is a weekday's at noon. */
export interface Occasion {
  time?: number;
  zone: string;
}

/** Stretches of street, each with its midpoint: a whole city's, or one route's. */
export interface Stretches {
  lat: Float64Array;
  lon: Float64Array;
  metres: Float32Array;
  streets: StreetContext;
}

/** What each stretch is like for one traveller at one time. */
export interface Conditions extends WeighedAir {
  mode: Mode;
  seconds: Float32Array;
  congestion: Float32Array;
}

const STEPS = ROAD_CLASSES.indexOf('steps');

export const stretchesOf = (graph: StreetGraph): Stretches => ({
  ...edgeContext(graph),
  metres: graph.edges.metres,
});

export function airOn({ lat, lon, streets }: Stretches, model: AirModel, time: number): StreetAir {
  return streetAir(model, { time, lat, lon, streets });
}

export function conditionsOf(
  { metres, streets }: Stretches,
  { time, zone, ...traveller }: Traveller & Occasion,
  air?: StreetAir,
): Conditions {
  const { metresPerMinute, onSteps, delay } = PACES[traveller.mode];
  const wall = time === undefined ? undefined : wallClock(zone)(time);
  const congestion = congestionOf(streets, trafficLevel(wall, air?.roadsideExcess));
  const seconds = new Float32Array(metres.length);
  for (let row = 0; row < seconds.length; row++) {
    const slowness = streets.roadClass[row] === STEPS ? onSteps : 1 + delay * congestion[row];
    seconds[row] = (60 * metres[row] * slowness) / metresPerMinute;
  }
  return { mode: traveller.mode, seconds, congestion, ...weighAir(air?.estimates ?? {}, traveller) };
}

/** What is breathed in a second for each unit of an exposure's level. */
export function intakeRate({ mode }: Conditions, { unit }: StreetExposure): number {
  return inhaledDose(unit, 1, 1 / 3600, PACES[mode].effort);
}
