import type { Lifelog, Photo } from '../../core/lifelog';
import type { Observations } from '../../core/readings';
import type { PhotoEstimate, Refusal } from './estimate';
import type { PhotoObservation } from './evidence';
import type { Whereabouts } from './locate';

/** The parts of a study that its photos' estimates depend on. */
export type Album = Observations & Pick<Lifelog, 'photos' | 'labels'>;

export type EstimatedPhoto = Omit<PhotoObservation, 'haze'> &
  Whereabouts & { id: string; estimate: PhotoEstimate | Refusal };

/** A simulated stream is left off the air map until the user picks a frame of it. */
export const isContributed = (photo: Photo, labels: Lifelog['labels']): boolean =>
  labels[photo.id]?.contributed ?? !photo.scene;
