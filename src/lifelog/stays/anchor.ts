import { metresBetween } from '../../core/geo';
import { MINUTE } from '../../core/time';
import { circleAbout } from './extent';
import { medianPosition } from './sightings';
import type { Fixes } from '../people/fixes';
import type { StayPoint, StaySettings } from './stay';

/** The rule of Li et al. (2008): a stay lasts from an anchor fix until the first fix that is far from it. */
export function anchoredStays(fixes: Fixes, { metres, minutes }: StaySettings): StayPoint[] {
  const { time, lat, lon } = fixes;
  const stays: StayPoint[] = [];
  for (let anchor = 0, fix = 1; fix < time.length; fix++) {
    if (metresBetween(lat[anchor], lon[anchor], lat[fix], lon[fix]) < metres) continue;
    if (time[fix] - time[anchor] >= minutes * MINUTE) {
      const range = { first: anchor, last: fix - 1 };
      const circle = circleAbout(medianPosition(fixes, range), fixes, range);
      stays.push({ ...circle, start: time[anchor], end: time[fix] });
    }
    anchor = fix;
  }
  return stays;
}
