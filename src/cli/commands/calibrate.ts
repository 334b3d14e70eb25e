import { Command, InvalidArgumentError, Option } from 'commander';
import { rounded } from '../../core/csv';
import { messages } from '../../core/messages';
import { someNames } from '../../core/names';
import { isPollutant } from '../../core/pollutants';
import { Problem } from '../../core/problem';
import { plainTraces, type ColumnOptions } from '../../formats';
import {
  bestCalibrations,
  calibrationNotes,
  equationOf,
  readingsOf,
  type Calibrating,
  type CalibrationWishes,
} from '../../measurements';
import { readStudyInputs } from '../input';
import { printNotes, printTable } from '../output';
import { withReadingOptions } from '../reading-options';

const text = messages('calibrate', {
  noWay: {
    en: 'Give a --reference, a --factor or --published.',
    ja: '--reference、--factor、--published のいずれかを指定してください。',
  },
  noSuchStation: {
    en: 'The reference has no station "{station}". It has: {names}.',
    ja: '基準データに測定局「{station}」はありません。あるのは {names} です。',
  },
  whichStation: {
    en: 'The sensors have no positions, and the reference has several stations: {names}. Say which they stood beside with --station.',
    ja: 'センサーに位置がなく、基準データには複数の測定局があります: {names}。並べて置いた局を --station で指定してください。',
  },
  nothing: {
    en: 'No sensor could be calibrated. A fit needs three hours shared with a station that measures the same pollutant, beside it or within 500 m; --published needs PM2.5 and humidity.',
    ja: '校正できるセンサーがありません。同じ物質を測る測定局の隣か 500 m 以内で 3 時間分の測定が必要です。--published には PM2.5 と湿度が必要です。',
  },
});

type Factors = CalibrationWishes['factor'];

interface Options extends CalibrationWishes, ColumnOptions {
  traces: string;
  reference?: string;
  fits?: boolean;
}

function addFactor(written: string, factors: Factors = {}): Factors {
  const [, name = '', slope, intercept = 0] =
    /^(\w+)=([\d.]+)([+-][\d.]+)?$/.exec(written.toLowerCase().replace('2.5', '25')) ?? [];
  if (!isPollutant(name) || !(Number(slope) > 0) || Number.isNaN(Number(intercept)))
    throw new InvalidArgumentError(
      'Write POLLUTANT=SLOPE or POLLUTANT=SLOPE+INTERCEPT, such as pm25=0.62-1.5.',
    );
  return { ...factors, [name]: { slope: Number(slope), intercept: Number(intercept) } };
}

function printFits(edits: readonly Calibrating[]): void {
  const header =
    'sensor,pollutant,method,slope,intercept,equation,hours,days,least,most,rmse_before,rmse_after,held_out';
  printTable(
    header.split(','),
    edits.map(({ sensor, pollutant, calibration }) => {
      const { method, slope, intercept, fit } = calibration;
      const figures = [fit?.hours, fit?.days, fit?.range[0], fit?.range[1], fit?.rmseBefore, fit?.rmseAfter];
      const equation = equationOf(calibration, pollutant);
      return [
        sensor,
        pollutant,
        method,
        rounded(slope, 4),
        rounded(intercept, 4),
        equation,
        ...figures.map((one) => rounded(one ?? NaN, 3)),
        fit?.heldOut,
      ];
    }),
  );
}

async function calibrate(options: Options): Promise<void> {
  const read = await readStudyInputs({ ...options, stations: options.reference });
  // An import notes first why it passed a file over.
  if (!read.traces.time.length) throw new Problem(read.notes[0] ?? text.nothing);
  const { sites } = read.stations;
  const { station, reference, factor, published } = options;
  const names = someNames(sites.map(({ id }) => id));
  if (station && !sites.some(({ id, name }) => [id, name].includes(station)))
    throw new Problem(text.noSuchStation, { station, names });
  const all = bestCalibrations(read, options);
  const edits = all.filter((edit): edit is Calibrating => !!edit.calibration);
  if (!edits.length) {
    if (!reference && !factor && !published) throw new Problem(text.noWay);
    const isOpen = !station && sites.length > 1 && read.traces.lat.every(Number.isNaN);
    throw new Problem(isOpen ? text.whichStation : text.nothing, { names });
  }
  printNotes([
    // Standing beside the reference is all the position that a sensor needs here.
    ...read.notes.filter(({ code }) => !/unplaced|split/.test(code)),
    ...calibrationNotes(all),
  ]);
  if (options.fits) return printFits(edits);
  const { header, rows } = plainTraces(
    readingsOf({ ...read, edits: [...read.edits, ...edits] }).traces,
    undefined,
    true,
  );
  printTable(header, rows);
}

export const command = withReadingOptions(new Command('calibrate'))
  .summary('calibrate sensors against a reference')
  .description(
    'Print the traces with each sensor calibrated against the station that it stood beside or passed.',
  )
  .requiredOption('--traces <file>', 'the sensors’ readings; a sensor column tells them apart')
  .option('--reference <file>', 'hourly readings of one or more reference stations')
  .option(
    '--station <id>',
    'the station that sensors without positions stood beside, where there are several',
  )
  .option('--factor <pollutant=slope[+intercept]>', 'a calibration of your own; may be repeated', addFactor)
  .addOption(
    new Option('--published <correction>', "the US EPA's correction of PM2.5").choices(['purpleair']),
  )
  .option('--fits', 'print each calibration and its errors, in place of the traces')
  .addHelpText(
    'after',
    `
Examples:
  kazemichi calibrate --traces sensors.csv --reference station.csv > calibrated.csv
  kazemichi calibrate --traces walks.csv --reference aeros.zip --fits
  kazemichi calibrate --traces dusttrak.csv --factor pm25=0.38`,
  )
  .action(calibrate);
