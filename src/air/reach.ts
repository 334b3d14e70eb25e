import { max } from 'd3';
import { degreeSquare, metresApart, type Position } from '../core/geo';
import { sampleOfFixes } from '../core/readings';
import type { AirData } from './data';
import { reachOf } from './field/field';
import type { AirModel } from './fit';
import type { Points } from './lattice';

/** Further than this beyond a network's own reach, a model only guesses. */
export const AIR_REACH_KILOMETRES = 50;

/** Places are compared by the square of this many degrees that they are in. */
const SQUARE = 0.02;

const squareOf = ({ lat, lon }: Position): number => degreeSquare(lat, lon, SQUARE);

/** 1 for each point that is too far from everything measured to be given an estimate. */
export function beyondReach({ network }: AirModel, data: AirData, points: Points): Uint8Array {
  const { stations, traces, surveys = [] } = data;
  const reporting = new Set(Object.values(network.pollutants).flatMap(({ field }) => field.grid.ids));
  const all: Position[] = [
    ...stations.sites.filter(({ id }) => reporting.has(id)),
    ...sampleOfFixes(traces).map(([lon, lat]) => ({ lat, lon })),
    ...surveys.flatMap(({ lat, lon }) => Array.from(lat, (own, at) => ({ lat: own, lon: lon[at] }))),
  ];
  const measured = [...new Map(all.map((place) => [squareOf(place), place])).values()];
  // Stations in two distant cities have a spacing, but say nothing of the land between.
  const own = Math.min(
    2000 * AIR_REACH_KILOMETRES,
    max(Object.values(network.pollutants), ({ field }) => reachOf(field))!,
  );
  const known = new Map<number, number>();
  return Uint8Array.from(points.lat, (lat, row) => {
    const place = { lat, lon: points.lon[row] };
    if (!known.has(squareOf(place))) {
      const near = measured.some((other) => metresApart(place, other) <= own + 1000 * AIR_REACH_KILOMETRES);
      known.set(squareOf(place), Number(!near));
    }
    return known.get(squareOf(place))!;
  });
}
