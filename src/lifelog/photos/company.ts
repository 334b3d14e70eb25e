import { bisector } from 'd3';
import { NORMAL_90 } from '../../air';
import { metresApart } from '../../core/geo';
import { memoise } from '../../core/memo';
import { HOUR } from '../../core/time';
import type { LogNormalEstimate, PhotoObservation } from './evidence';
import { inTimeOrder } from './stamp';

/** PM2.5 changes over hours and kilometres, while the light that misleads a picture changes with every cloud. */
const [MEMORY, REACH_METRES] = [2 * HOUR, 1000];
const byTime = bisector(({ time }: PhotoObservation) => time);

type Estimator = (observation: PhotoObservation) => LogNormalEstimate;

function sharesAir(a: PhotoObservation, b: PhotoObservation): boolean {
  const near =
    a.position && b.position
      ? metresApart(a.position, b.position) <= REACH_METRES
      : a.position === b.position;
  return near && a.tags.length === b.tags.length && a.tags.every((tag) => b.tags.includes(tag));
}

/** Averages each photo's estimate with those taken nearby around that time, unless they plainly show other air. */
export function inCompany(estimate: Estimator, company: readonly PhotoObservation[]): Estimator {
  const alone = memoise(estimate);
  const timed = inTimeOrder(company.filter(({ time }) => !Number.isNaN(time)));
  return (observation) => {
    const own = alone(observation);
    const [first, end] = [-3, 3].map((memories) => byTime.left(timed, observation.time + memories * MEMORY));
    let [total, weights] = [own.log, 1];
    for (const other of timed.slice(first, end)) {
      if (other === observation || !sharesAir(observation, other)) continue;
      const { log } = alone(other);
      if (Math.abs(log - own.log) > NORMAL_90 * Math.SQRT2 * own.spread) continue;
      const weight = Math.exp(-Math.abs(other.time - observation.time) / MEMORY);
      total += weight * log;
      weights += weight;
    }
    return { log: total / weights, spread: own.spread };
  };
}
