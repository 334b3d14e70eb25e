import type { Contribution, Lifelog, Photo } from '../../core/lifelog';
import type { Observations } from '../../core/readings';
import { fitPhotoModel, type PhotoEstimate, type Refusal } from './estimate';
import type { Sighting } from './evidence';
import { locate, type Whereabouts } from './locate';
import { inTimeOrder, timeOf } from './stamp';
import { stationBeliefs } from './stations';
import { tagsOf } from './tags';

/** The parts of a study that its photos' estimates depend on. */
export type Album = Observations & Pick<Lifelog, 'photos' | 'labels'>;

export type SeenPhoto = Sighting & Whereabouts & { id: string };
export type EstimatedPhoto = Omit<SeenPhoto, 'haze'> & { estimate: PhotoEstimate | Refusal };

/** A simulated stream is left off the air map until the user picks a frame of it. */
export const isContributed = (photo: Photo, labels: Lifelog['labels']): boolean =>
  labels[photo.id]?.contributed ?? !photo.scene;

/** In time order. `hazeOf` is not asked about a photo tagged as taken indoors. */
export function sightingsOf(
  { photos, labels, traces, stations, zone }: Album,
  hazeOf: (photo: Photo) => Float32Array,
): SeenPhoto[] {
  const seen = photos.map((photo) => {
    const label = labels[photo.id] ?? {};
    const [time, tags] = [timeOf(photo, zone), tagsOf(label)];
    const found = locate(traces, time, label.position ?? photo.position);
    const haze = tags.includes('indoors') ? new Float32Array() : hazeOf(photo);
    return { ...found, id: photo.id, time, tags, haze, pm25: label.pm25 ?? found.pm25 };
  });
  const beliefs = stationBeliefs(seen, stations);
  return inTimeOrder(seen.map((own, i) => ({ ...own, stations: beliefs[i] })));
}

export function estimateAll(
  sightings: readonly SeenPhoto[],
  zone: string,
): { photos: EstimatedPhoto[]; trainedOn: number } {
  const { estimate, trainedOn } = fitPhotoModel(sightings, zone);
  const photos = sightings.map((sighting) => {
    const { haze: _measured, ...known } = sighting;
    return { ...known, estimate: estimate(sighting) };
  });
  return { photos, trainedOn };
}

/** Those of the estimates that are contributed, and have a time and a place. */
export function contributionsOf(
  estimated: readonly EstimatedPhoto[],
  { photos, labels }: Album,
): Contribution[] {
  const offered = new Set(photos.filter((photo) => isContributed(photo, labels)).map(({ id }) => id));
  return estimated.flatMap(({ id, time, position, tags, estimate }) => {
    if (!offered.has(id) || !position || Number.isNaN(time) || typeof estimate === 'string') return [];
    const { log, spread } = estimate.reading;
    return {
      id,
      time,
      ...position,
      pm25: Math.exp(log),
      logSpread: spread,
      tags,
      note: labels[id]?.note ?? '',
    };
  });
}
