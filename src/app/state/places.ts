import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { metresApart, type Position } from '../../core/geo';

export interface NamedPlace {
  at: Position;
  name: string;
}

export interface UsualTrip {
  from: NamedPlace;
  to: NamedPlace;
  /** As a link gives it. */
  mode?: string;
}

export interface Saved {
  places: NamedPlace[];
  usual?: UsualTrip;
}

/** A fix taken indoors is this far from the door that was saved. */
const SAME_PLACE_METRES = 150;

export const savedNear = (places: readonly NamedPlace[], at: Position): NamedPlace | undefined =>
  places.find((place) => metresApart(place.at, at) < SAME_PLACE_METRES);

const STORAGE_KEY = 'kazemichi.places';

/** What the user has saved. It stays on the device: in no study, and in no link. */
export const useSaved = create<Saved>()(persist((): Saved => ({ places: [] }), { name: STORAGE_KEY }));

// A tab that missed a new place would put it in a link, and lose it with its own next change.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && void useSaved.persist.rehydrate());
