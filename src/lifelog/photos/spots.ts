import { groups, mean, median } from 'd3';
import { METRES_PER_DEGREE } from '../../core/geo';
import type { Contribution } from '../../core/lifelog';
import type { SpotReading } from '../../core/spot';
import { HOUR } from '../../core/time';

/** A later entry replaces an earlier one for the same photo, so a file can be merged twice. */
export function mergeContributions(...lists: (readonly Contribution[])[]): Contribution[] {
  return [...new Map(lists.flat().map((own) => [own.id, own])).values()];
}

const CELL_DEGREES = 500 / METRES_PER_DEGREE;

/** Photos of one place and hour share their errors, so many of them count for no more than one. */
export function spotsOf(contributions: readonly Contribution[]): SpotReading[] {
  const cellOf = ({ time, lat, lon }: Contribution): string =>
    [time / HOUR, lat / CELL_DEGREES, lon / CELL_DEGREES].map(Math.floor).join();
  return groups(contributions, cellOf).map(([, near]) => ({
    time: mean(near, (own) => own.time)!,
    lat: mean(near, (own) => own.lat)!,
    lon: mean(near, (own) => own.lon)!,
    pm25: median(near, (own) => own.pm25)!,
    logSpread: median(near, (own) => own.logSpread)!,
  }));
}
