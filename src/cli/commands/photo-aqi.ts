import { Command } from 'commander';
import type { AqiScale } from '../../core/aqi';
import { rounded } from '../../core/csv';
import { messages, note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { NO_TRACES, type Observations } from '../../core/readings';
import { zoneNamed, type ColumnOptions } from '../../formats';
import { ESTIMATE_HEADER, estimateRow, evaluatePhotos, fitPhotoModel, LEAST_TRAINING } from '../../lifelog';
import { readingsOf } from '../../measurements';
import { readStudyInputs } from '../input';
import { zoneOption } from '../lifelog/options';
import { scaleOption } from '../option-values';
import { printNotes, printTable } from '../output';
import { readEntries, observeEntries, type PhotoEntry } from '../lifelog/photo-entries';
import { photosIn } from '../lifelog/photos';
import { withReadingOptions } from '../reading-options';
import { studyAt, studyText } from '../study';

const text = messages('photoAqi', {
  untrained: {
    en: 'Untrained: these estimates rest on haze physics and are rough. Training needs {photos} photos with readings over {days} days.',
    ja: '未学習: かすみの物理だけによる大まかな推定です。学習には {days} 日以上、{photos} 枚以上の測定値付き写真が必要です。',
  },
  trained: {
    en: 'Trained on {count, number} photos. Such a model transfers badly to other places and cameras.',
    ja: '{count, number} 枚の写真で学習しました。別の場所やカメラでは精度が落ちます。',
  },
  tooFew: {
    en: 'Testing on held-out days needs more than {photos} photos with readings, over more than {days} days.',
    ja: '学習に使わない日での検証には、{days} 日を超える期間の、{photos} 枚を超える測定値付き写真が必要です。',
  },
});

interface Options extends ColumnOptions {
  photos: string;
  train?: string;
  at?: string;
  stations?: string;
  traces?: string;
  scale: AqiScale;
  evaluate?: boolean;
}

/** A study's photos are set beside its own readings, but for the tables that options give. */
async function readingsFor(options: Options): Promise<Observations | undefined> {
  const given = options.stations || options.traces ? await readStudyInputs(options) : undefined;
  printNotes(given?.notes ?? []);
  const study = await studyAt(options.photos);
  if (!study) return given;
  if (given && given.simulated !== (study.origin === 'simulated')) throw new Problem(studyText.mixed);
  const own = readingsOf(study);
  return {
    zone: own.zone,
    stations: given && options.stations ? given.stations : own.stations,
    traces: given && options.traces ? given.traces : (study.lifelog.diary ?? own.traces),
  };
}

async function photoAqi(options: Options): Promise<void> {
  const files = await photosIn(options.photos);
  const study = await readingsFor(options);
  const zone = options.zone ? zoneNamed(options.zone) : study?.zone;
  const reading = { ...options, fallbackZone: zone };
  const labelled = options.train ? await readEntries(options.train, { ...reading, readings: true }) : [];
  const asked: PhotoEntry[] = options.at
    ? await readEntries(options.at, reading)
    : files.map(({ name }) => ({ name }));
  const entries = options.evaluate && options.train ? labelled : [...labelled, ...asked];
  const observations = await observeEntries(entries, {
    files,
    zone,
    stations: study?.stations,
    traces: study?.traces ?? NO_TRACES,
  });
  const training = (options.train ? observations.slice(0, labelled.length) : observations).filter(
    (own) => own !== undefined,
  );

  if (options.evaluate) {
    const evaluation = evaluatePhotos(training, { zone: zone ?? 'UTC', scale: options.scale });
    if (!evaluation) throw new Problem(text.tooFew, LEAST_TRAINING);
    printTable(
      ['source', 'smape', 'rmse', 'mae', 'photos', 'days'],
      evaluation.rows.map(({ source, smape, rmse, mae, count }) => [
        source,
        rounded(smape, 3),
        rounded(rmse, 2),
        rounded(mae, 2),
        count,
        evaluation.days,
      ]),
    );
    return;
  }
  const answered = observations.slice(labelled.length);
  const { estimate, trainedOn } = fitPhotoModel(
    training,
    zone ?? 'UTC',
    answered.filter((own) => own !== undefined),
  );
  printNotes([trainedOn ? note(text.trained, { count: trainedOn }) : note(text.untrained, LEAST_TRAINING)]);
  const rows = answered.flatMap((observation, row) => {
    if (observation)
      return [
        estimateRow(
          { ...observation, name: asked[row].name, estimate: estimate(observation) },
          options.scale,
        ),
      ];
    // The rows of a table are answered one for one.
    return options.at
      ? [ESTIMATE_HEADER.map((column) => ({ file: asked[row].name, status: 'unread' })[column])]
      : [];
  });
  printTable(ESTIMATE_HEADER, rows);
}

export const command = withReadingOptions(new Command('photo-aqi').addOption(zoneOption()))
  .summary('estimate PM2.5 and AQI from photos')
  .description('Estimate PM2.5 and AQI, with a 90% interval, from the haze in photos.')
  .requiredOption('--photos <path>', 'a folder of photos, or a study')
  .option('--train <file>', 'a table with file and pm25, and perhaps time, lat, lon, tags and note')
  .option('--at <file>', 'the same without pm25: the photos to estimate (default: all of them)')
  .option('--stations <file>', "station readings, for the stations' estimate at each placed photo")
  .option(
    '--traces <file>',
    'traces that place photos by their time; without --train, their PM2.5 is learned from',
  )
  .addOption(scaleOption())
  .option('--evaluate', 'print the errors of AQI on held-out days, in place of the estimates')
  .addHelpText(
    'after',
    `
Examples:
  kazemichi photo-aqi --photos holiday/
  kazemichi photo-aqi --photos webcam/ --train readings.csv --at new.csv
  kazemichi photo-aqi --photos walk/ --traces sensor.csv --stations stations.csv --evaluate`,
  )
  .action(photoAqi);
