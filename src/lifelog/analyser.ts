import type { AqiScale } from '../core/aqi';
import type { Contribution, DrawnScene, Photo } from '../core/lifelog';
import { memoise } from '../core/memo';
import { stage, type Progress } from '../core/progress';
import type { DecodeImage } from '../vision/decoding';
import type { ImagePlane, RgbImage } from '../vision/image';
import type { TimeSpan } from './day/episodes';
import { segmentPhotos, type Segmentation } from './events/events';
import { lookOf } from './events/look';
import { isContributed, type Album, type EstimatedPhoto } from './photos/album';
import { fitPhotoModel, readingAsEstimate } from './photos/estimate';
import { evaluatePhotos, type PhotoEvaluation } from './photos/evaluate';
import type { PhotoObservation } from './photos/evidence';
import { hazeOf } from './photos/haze-cues';
import { HAZE_SIDE, hazeMapOf, transmissionOf } from './photos/haze-map';
import type { Whereabouts } from './photos/locate';
import { observePhotos } from './photos/observe';
import { inTimeOrder, timeOfPhoto } from './photos/stamp';
import { tagsOf } from './photos/tags';

/** How to get the pixels of a stored photo, and of a simulated one. */
interface Pictures {
  decode: DecodeImage;
  draw: (scene: DrawnScene, width: number) => RgbImage;
}

const isIn = (span: TimeSpan | undefined, time: number): boolean =>
  !!span && time >= span.start && time < span.end;

/** Works on a study's photos. It draws and measures each simulated frame once, when that is first needed. */
export class AlbumAnalyser {
  readonly lookOf = memoise(
    ({ measures, scene }: Photo) => measures?.look ?? lookOf(this.pictures.draw(scene!, 64)),
  );
  readonly hazeOf = memoise(
    ({ measures, scene }: Photo) => measures?.haze ?? hazeOf(this.pictures.draw(scene!, HAZE_SIDE)),
  );

  constructor(private readonly pictures: Pictures) {}

  /** Divides the photos of a span into events. Without a span, those that have no time. */
  segment(
    { photos, zone, span }: Pick<Album, 'photos' | 'zone'> & { span?: TimeSpan },
    progress: Progress,
  ): Segmentation & { frames: { id: string; time: number }[] } {
    const own = photos
      .map((photo) => ({ photo, time: timeOfPhoto(photo, zone) }))
      .filter(({ time }) => (span ? isIn(span, time) : Number.isNaN(time)));
    const frames = own.map(({ photo, time }, frame) => {
      progress((0.5 * frame) / own.length);
      return { id: photo.id, time, look: this.lookOf(photo) };
    });
    return segmentPhotos(frames, stage(progress, 0.5, 1));
  }

  /** PM2.5 for each photo, in time order. */
  async estimate(
    album: Album & { span?: TimeSpan },
    progress: Progress,
  ): Promise<{ photos: EstimatedPhoto[]; trainedOn: number }> {
    const observations = await this.observe(album, stage(progress, 0, 0.9));
    const { estimate, trainedOn } = fitPhotoModel(observations, album.zone, observations);
    const photos = observations.map((observation) => {
      const { haze: _measured, ...known } = observation;
      const [made, typed] = [estimate(observation), album.labels[known.id]?.pm25];
      // A typed reading reaches the air map only through its photo, whereas a trace's is there already.
      const read =
        typed === undefined || typeof made === 'string'
          ? made
          : { ...made, reading: readingAsEstimate(typed) };
      return { ...known, estimate: read };
    });
    return { photos, trainedOn };
  }

  /** Those of the estimates that are contributed, and have a time and a place. */
  async contributions(album: Album, progress: Progress): Promise<Contribution[]> {
    const { photos, labels } = album;
    const offered = new Set(photos.filter((photo) => isContributed(photo, labels)).map(({ id }) => id));
    return (await this.estimate(album, progress)).photos.flatMap(({ id, time, position, tags, estimate }) => {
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

  async evaluate(
    album: Album & { scale: AqiScale },
    progress: Progress,
  ): Promise<PhotoEvaluation | undefined> {
    return evaluatePhotos(await this.observe(album, stage(progress, 0, 0.4)), album, stage(progress, 0.4, 1));
  }

  /** How much of its subject's light reaches each pixel. */
  async transmission({ picture, scene, name }: Photo): Promise<ImagePlane> {
    const { decode, draw } = this.pictures;
    return transmissionOf(hazeMapOf(picture ? await decode(picture, name) : draw(scene!, HAZE_SIDE)));
  }

  /** A simulated frame counts only if it has a reading, is contributed, or falls in the span. */
  private async observe(
    album: Album & { span?: TimeSpan },
    progress: Progress,
  ): Promise<(PhotoObservation & Whereabouts & { id: string })[]> {
    const { labels, zone, span } = album;
    const photos = album.photos.filter(
      (photo) =>
        photo.measures ||
        labels[photo.id]?.pm25 !== undefined ||
        isContributed(photo, labels) ||
        isIn(span, timeOfPhoto(photo, zone)),
    );
    const described = photos.map((photo, i) => {
      progress(i / photos.length);
      const label = labels[photo.id] ?? {};
      const tags = tagsOf(label);
      return {
        id: photo.id,
        time: timeOfPhoto(photo, zone),
        position: label.position ?? photo.position,
        pm25: label.pm25 ?? NaN,
        tags,
        haze: tags.includes('indoors') ? new Float32Array() : this.hazeOf(photo),
      };
    });
    return inTimeOrder(await observePhotos(described, album));
  }
}
