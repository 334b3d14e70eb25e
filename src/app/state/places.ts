import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Position } from '../../core/geo';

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

const STORAGE_KEY = 'kazemichi.places';

/** What the user has saved. It stays on the device: in no study, and in no link. */
export const useSaved = create<Saved>()(persist((): Saved => ({ places: [] }), { name: STORAGE_KEY }));

// A tab that missed a new place would put it in a link, and lose it with its own next change.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && void useSaved.persist.rehydrate());
