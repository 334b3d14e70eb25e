import { CAUTIONS, type Estimate } from '../estimate';
import { eventReader, LASTING_EVENT } from '../field/events';
import { reachOf } from '../field/field';
import { metresToSite, slotOf } from '../field/grid';
import type { AirFeatures } from '../inputs/features';

const NEAREST = 6;

/** A fire or a building site that no other station sees fades over about this distance. */
const EVENT_METRES = 500;

/** Where an event's station has less than this share of the say, it is another station's business. */
const LEAST_SHARE = 0.15;

/**
 * The field overrules a station that its neighbours contradict, which is right far from it and wrong at its door.
 * So the estimate follows a lasting event near its station. The interval reaches for the reading, lasting or not,
 * as far as the next stations, since the event ends somewhere in between.
 */
export function applyLocalEvents(
  { source: { field }, visits, table }: AirFeatures,
  estimate: Estimate,
): void {
  const { grid } = field;
  const { value, low, high, cautions } = estimate;
  const eventsOf = eventReader(field);
  visits.forEach(({ start, end, stencil, now }) => {
    const { readings } = now;
    if (!readings || stencil.metres[0] > reachOf(field)) return;
    const slot = slotOf(grid, table.hour[start]);
    for (let i = Math.min(NEAREST, stencil.sites.length) - 1; i >= 0; i--) {
      const site = stencil.sites[i];
      const event = eventsOf(site)[slot];
      for (let row = start; event && row < end; row++) {
        const closeness = (other: number): number =>
          Number.isNaN(readings[other])
            ? 0
            : 1 / (1 + metresToSite(grid, other, table.x[row], table.y[row]) ** 2);
        const share = closeness(site) / stencil.sites.reduce((total, other) => total + closeness(other), 0);
        if (share < LEAST_SHARE) continue;
        const departure = Math.max(0, readings[site]) * table.gain[row] - value[row];
        const fading = Math.exp(-metresToSite(grid, site, table.x[row], table.y[row]) / EVENT_METRES);
        const [moved, reached] = [event === LASTING_EVENT ? share * fading : 0, Math.min(1, 2 * share)];
        if (departure > 0) high[row] += reached * departure;
        else low[row] = Math.max(0, low[row] + reached * departure);
        value[row] += moved * departure;
        cautions[row] |= CAUTIONS.localEvent;
      }
    }
  });
}
