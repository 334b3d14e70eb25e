import type { AqiScale } from '../core/aqi';
import type { Photo, DrawnScene } from '../core/lifelog';
import type { Progress } from '../core/progress';
import type { TraceTable } from '../core/readings';
import { drawScene } from '../demo';
import {
  AlbumAnalyser,
  dayOf,
  hiddenPlaces,
  importPhotos,
  lifeOf,
  trackNamed,
  type Album,
  type LabelledStay,
  type TimeSpan,
} from '../lifelog';
import { decodeImage } from './decode-image';
import { encodeImage } from './encode-image';
import { serve } from './serve';

const analyser = new AlbumAnalyser({ decode: decodeImage, draw: drawScene });

const jobs = {
  readPhotos: ({ files }: { files: File[] }, progress: Progress) =>
    importPhotos(files, { decode: decodeImage, encode: encodeImage }, progress),
  readReadings: async ({ file }: { file: File }) => {
    const { readColumnsOf } = await import('../formats');
    return readColumnsOf({ name: file.name, data: file }, { file: 'text', pm25: 'number' });
  },
  life: lifeOf,
  hiddenPlaces,
  day: ({
    traces,
    person,
    stays,
    span,
  }: {
    traces: TraceTable;
    person: string;
    stays: LabelledStay[];
    span: TimeSpan;
  }) => dayOf(trackNamed(traces, person)!, stays, span),
  events: analyser.segment.bind(analyser),
  estimates: analyser.estimate.bind(analyser),
  contributions: analyser.contributions.bind(analyser),
  evaluation: async (album: Album & { scale: AqiScale }, progress: Progress) =>
    (await analyser.evaluate(album, progress)) ?? null,
  draw: ({ scene, width }: { scene: DrawnScene; width: number }) => drawScene(scene, width),
  transmission: ({ photo }: { photo: Photo }) => analyser.transmission(photo),
};

export type LifelogJobs = typeof jobs;

serve(jobs);
