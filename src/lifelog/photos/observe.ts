import type { StationTable, TraceTable } from '../../core/readings';
import type { PhotoObservation } from './evidence';
import { locate, type Whereabouts } from './locate';

/** A measured photo, with whatever its file, a table or the user says of it. */
type DescribedPhoto = Omit<PhotoObservation, 'stations'>;

/** Adds what the traces and the stations know of each photo. Its own position and reading come first. */
export async function observePhotos<Described extends DescribedPhoto>(
  photos: readonly Described[],
  { traces, stations }: { traces: TraceTable; stations?: StationTable },
): Promise<(Described & PhotoObservation & Whereabouts)[]> {
  const located = photos.map((photo) => {
    const found = locate(traces, photo.time, photo.position);
    return { ...photo, ...found, pm25: photo.pm25 >= 0 ? photo.pm25 : found.pm25 };
  });
  // The air model is large, and most photos come without stations.
  const estimates = stations?.values.pm25
    ? (await import('./stations')).stationEstimates(located, stations)
    : [];
  return located.map((photo, i) => ({ ...photo, stations: estimates[i] }));
}
