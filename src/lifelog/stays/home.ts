import { metresApart, type Position } from '../../core/geo';
import type { LabelledStay } from '../activities/label';

export const HOME_METRES = 300;

/** Gives the test that an export puts everything to: that it lies outside the area round any of these homes. */
export function awayFromHome(stays: readonly LabelledStay[]): (at: Position) => boolean {
  const homes = new Map(
    stays
      .filter(({ activity }) => activity === 'home')
      .map((stay) => [`${stay.lat.toFixed(4)} ${stay.lon.toFixed(4)}`, stay]),
  );
  const places = [...homes.values()];
  return (at) => places.every((home) => metresApart(home, at) > HOME_METRES);
}
