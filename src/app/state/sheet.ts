import { create } from 'zustand';

/** The share of a phone's screen that the panel takes at each of its stops. */
export const STOPS = { low: 0.17, third: 0.3, half: 0.46, full: 0.84 };

export const useSheet = create(() => ({ share: STOPS.half }));

/** Raises or lowers the panel on a phone, as when the user must type in it or point at the map. */
export function setSheet(stop: keyof typeof STOPS): void {
  useSheet.setState({ share: STOPS[stop] });
}
