import { inhaledDose, type StreetAir } from '../../air';
import { ROAD_CLASSES } from '../../core/streets';
import { wallClock } from '../../core/time';
import type { StreetGraph } from '../../streets';
import { rushHourOf, trafficLevel } from './congestion';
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

/** Stretches of street: a whole city's, or one route's. */
export interface Stretches {
  metres: Float32Array;
  roadClass: Uint8Array;
  /** Congestion in a usual rush hour. */
  rushHour: Float32Array;
}

/** What each stretch is like for one traveller at one time. */
export interface Conditions extends WeighedAir {
  mode: Mode;
  seconds: Float32Array;
  congestion: Float32Array;
}

const STEPS = ROAD_CLASSES.indexOf('steps');

export const stretchesOf = (graph: StreetGraph): Stretches => ({
  metres: graph.edges.metres,
  roadClass: graph.edges.roadClass,
  rushHour: rushHourOf(graph),
});

export function conditionsOf(
  { metres, roadClass, rushHour }: Stretches,
  { time, zone, ...traveller }: Traveller & Occasion,
  air?: StreetAir,
): Conditions {
  const { metresPerMinute, onSteps, delay } = PACES[traveller.mode];
  const wall = time === undefined ? undefined : wallClock(zone)(time);
  const traffic = trafficLevel(wall, air?.roadsideExcess);
  const [congestion, seconds] = [0, 1].map(() => new Float32Array(metres.length));
  for (let row = 0; row < seconds.length; row++) {
    congestion[row] = Math.min(1, traffic * rushHour[row]);
    const slowness = roadClass[row] === STEPS ? onSteps : 1 + delay * congestion[row];
    seconds[row] = (60 * metres[row] * slowness) / metresPerMinute;
  }
  return { mode: traveller.mode, seconds, congestion, ...weighAir(air?.estimates ?? {}, traveller) };
}

/** What is breathed in a second for each unit of an exposure's level. */
export function intakeRate({ mode }: Conditions, { unit }: StreetExposure): number {
  return inhaledDose(unit, 1, 1 / 3600, PACES[mode].effort);
}
