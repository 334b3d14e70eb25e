import type { AqiScale } from '../core/aqi';
import type { DiaryStay, DrawnScene, Photo } from '../core/lifelog';
import type { Progress } from '../core/progress';
import type { TraceTable } from '../core/readings';
import { drawScene } from '../demo';
import type { ColumnSpec, ColumnsRead } from '../formats';
import {
  ACTIVITY_HEADER,
  activityRow,
  DIARY_COLUMNS,
  diaryIn,
  evaluateDiary,
  learnFromDiary,
  situationAt,
  TIME_COLUMNS,
  TIME_RULES,
  timesIn,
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

async function columnsIn<const Spec extends ColumnSpec>(
  file: File,
  spec: Spec,
): Promise<ColumnsRead<Spec>['columns']> {
  const { readColumnsOf } = await import('../formats');
  return (await readColumnsOf({ name: file.name, data: file }, spec)).columns;
}

const jobs = {
  readPhotos: ({ files }: { files: File[] }, progress: Progress) =>
    importPhotos(files, { decode: decodeImage, encode: encodeImage }, progress),
  readReadings: ({ file }: { file: File }) => columnsIn(file, { file: 'text', pm25: 'number' }),
  readDiary: async ({ file }: { file: File }) => diaryIn(file.name, await columnsIn(file, DIARY_COLUMNS)),
  evaluateDiary: ({ stays }: { stays: DiaryStay[] }, progress: Progress) =>
    evaluateDiary(stays, progress) ?? null,
  nameStays: async ({
    file,
    training,
    threshold,
  }: {
    file: File;
    training?: DiaryStay[];
    threshold: number;
  }) => {
    const model = training ? learnFromDiary(training) : TIME_RULES;
    const rows = timesIn(file.name, await columnsIn(file, TIME_COLUMNS)).map((times) => [
      times.startMinute,
      times.minutes,
      ...activityRow(model, situationAt(times), threshold),
    ]);
    return { header: [...Object.keys(TIME_COLUMNS), ...ACTIVITY_HEADER], rows };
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
