import { bisectRight } from 'd3';
import { metresApart, type Position } from '../../core/geo';
import { MINUTE, SECOND } from '../../core/time';
import { fixAt, type Fixes } from '../people/fixes';
import { decodeRests, NIGHT_LENGTH, WAKING_METRES, WALKING_SPEED, type Rest } from './decode';
import { circleAbout } from './extent';
import { joined, placeMetres } from './places';
import { sightingsOf, squareMetresApart, type Sighting } from './sightings';
import type { StayPoint, StaySettings } from './stay';

/** A rest to the fix, since its first and last minutes hold some of the way there and back. */
function stayPointOf(rest: Rest, fixes: Fixes, sightings: readonly Sighting[]): StayPoint {
  const { time } = fixes;
  const [opening, closing, next] = [rest.from, rest.to, rest.to + 1].map((at) => sightings[at]);
  let [first, last] = [opening.first, closing.last];
  const circle = circleAbout(rest, fixes, { first, last });
  const isOutside = (fix: number): boolean => metresApart(rest, fixAt(fixes, fix)) > circle.radiusMetres;
  while (first < opening.last && isOutside(first)) first++;
  while (last > Math.max(first, closing.first) && isOutside(last)) last--;
  if (!rest.lingered) return { ...circle, start: time[first], end: time[last] };
  // A resting phone is silent, so the person left in time to walk to where it woke.
  const left = Math.round((next.time - metresApart(rest, next) / WALKING_SPEED) / SECOND) * SECOND;
  return { ...circle, start: time[first], end: Math.max(time[last], Math.min(time[next.first], left)) };
}

/** A position that moves next door at over twice a walking pace has drifted. */
function hasDrifted({ time }: Fixes, from: StayPoint, to: StayPoint): boolean {
  const [metres, lastSeen] = [metresApart(from, to), time[bisectRight(time, from.end) - 1]];
  return metres <= WAKING_METRES && metres > 2 * WALKING_SPEED * (to.start - lastSeen);
}

/** Decodes the trace, and then again with the places where the first pass found the person to spend nights. */
export function robustStays(fixes: Fixes, settings: StaySettings): StayPoint[] {
  const sightings = sightingsOf(fixes);
  const decoded = (nights: StayPoint[]): StayPoint[] => {
    const sleptAt = (at: Position): boolean =>
      nights.some((night) => squareMetresApart(night, at) <= placeMetres(settings) ** 2);
    const rests = decodeRests(sightings, {
      spreadMetres: settings.metres / 2,
      nights: nights.length,
      sleptAt,
    });
    const points = rests.map((rest) => stayPointOf(rest, fixes, sightings));
    return joined(
      points.filter(({ start, end }) => end - start >= settings.minutes * MINUTE),
      (from, to) => hasDrifted(fixes, from, to),
    );
  };
  const first = decoded([]);
  const nights = first.filter(({ start, end }) => end - start >= NIGHT_LENGTH);
  return nights.length ? decoded(nights) : first;
}
