import type { AqiScale } from '../core/aqi';
import type { Photo, DrawnScene } from '../core/lifelog';
import { memoise } from '../core/memo';
import { stage, type Progress } from '../core/progress';
import type { TraceTable } from '../core/readings';
import { drawScene } from '../demo/lifelog/draw';
import type { LabelledStay } from '../lifelog/activities/label';
import { dayOf, type Span } from '../lifelog/day/episodes';
import { everyonesStays, lifeOf, trackNamed } from '../lifelog/day/life';
import { segment } from '../lifelog/events/events';
import { lookOf } from '../lifelog/events/look';
import {
  contributionsOf,
  estimateAll,
  isContributed,
  sightingsOf,
  type Album,
  type SeenPhoto,
} from '../lifelog/photos/album';
import { evaluatePhotos } from '../lifelog/photos/evaluate';
import { hazeOf } from '../lifelog/photos/haze-cues';
import { HAZE_SIDE, hazeMapOf, transmissionOf } from '../lifelog/photos/haze-map';
import { readEach } from '../lifelog/photos/read';
import { inTimeOrder, timeOf } from '../lifelog/photos/stamp';
import { decodeImage } from './decode-image';
import { photoOf } from './photo-of';
import { serve } from './serve';

const lookOfPhoto = memoise(({ measures, scene }: Photo) => measures?.look ?? lookOf(drawScene(scene!, 64)));
const hazeOfPhoto = memoise(
  ({ measures, scene }: Photo) => measures?.haze ?? hazeOf(drawScene(scene!, HAZE_SIDE)),
);

const isIn = (span: Span | undefined, time: number): boolean =>
  !!span && time >= span.start && time < span.end;

/** A simulated frame is drawn only if it teaches, is contributed, or falls in the span. */
function sightings(album: Album, progress: Progress, span?: Span): SeenPhoto[] {
  const { labels, zone } = album;
  const photos = album.photos.filter(
    (photo) =>
      photo.measures ||
      labels[photo.id]?.pm25 !== undefined ||
      isContributed(photo, labels) ||
      isIn(span, timeOf(photo, zone)),
  );
  const order = new Map(photos.map((photo, i) => [photo, i]));
  return sightingsOf({ ...album, photos }, (photo) => {
    progress(order.get(photo)! / photos.length);
    return hazeOfPhoto(photo);
  });
}

const jobs = {
  readPhotos: ({ files }: { files: File[] }, progress: Progress) => readEach(files, photoOf, progress),
  readReadings: async ({ file }: { file: File }) => {
    const { readColumnsOf } = await import('../formats/columns');
    return readColumnsOf({ name: file.name, data: file }, { file: 'text', pm25: 'number' });
  },
  life: lifeOf,
  everyonesStays,
  day: ({
    traces,
    person,
    stays,
    span,
  }: {
    traces: TraceTable;
    person: string;
    stays: LabelledStay[];
    span: Span;
  }) => dayOf(trackNamed(traces, person)!, stays, span),
  /** Without a span, of the photos that have no time. */
  events: ({ photos, zone, span }: Pick<Album, 'photos' | 'zone'> & { span?: Span }, progress: Progress) => {
    const timed = photos.map((photo) => ({ photo, time: timeOf(photo, zone) }));
    const own = inTimeOrder(timed.filter(({ time }) => (span ? isIn(span, time) : Number.isNaN(time))));
    const frames = own.map(({ photo, time }, frame) => {
      progress((0.5 * frame) / own.length);
      return { time, look: lookOfPhoto(photo) };
    });
    return {
      ...segment(frames, stage(progress, 0.5, 1)),
      frames: own.map(({ photo, time }) => ({ id: photo.id, time })),
    };
  },
  estimates: ({ span, ...album }: Album & { span?: Span }, progress: Progress) =>
    estimateAll(sightings(album, stage(progress, 0, 0.9), span), album.zone),
  contributions: (album: Album, progress: Progress) =>
    contributionsOf(estimateAll(sightings(album, stage(progress, 0, 0.9)), album.zone).photos, album),
  evaluation: ({ scale, ...album }: Album & { scale: AqiScale }, progress: Progress) =>
    evaluatePhotos(
      sightings(album, stage(progress, 0, 0.4)),
      { zone: album.zone, scale },
      stage(progress, 0.4, 1),
    ) ?? null,
  draw: ({ scene, width }: { scene: DrawnScene; width: number }) => drawScene(scene, width),
  transmission: async ({ photo: { picture, scene, name } }: { photo: Photo }) =>
    transmissionOf(hazeMapOf(picture ? await decodeImage(picture, name) : drawScene(scene!, HAZE_SIDE))),
};

export type LifelogJobs = typeof jobs;

serve(jobs);
