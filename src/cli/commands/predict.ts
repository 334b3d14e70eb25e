import { Command, InvalidArgumentError, Option } from 'commander';
import { sum } from 'd3';
import {
  AIR_REACH_KILOMETRES,
  beyondReach,
  cautionNames,
  cautionNotes,
  dataUntil,
  fitAirModel,
  MODEL_KINDS,
  predictAtAnyTime,
  predictInTraces,
  sensorNotes,
  type AirEstimates,
  type AirQueries,
  type ModelSettings,
} from '../../air';
import { rounded, type Cell } from '../../core/csv';
import { messages, note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isoTime } from '../../core/time';
import { parseRun } from '../../evaluation';
import { isRoadside } from '../../formats';
import { readAirData, withAirOptions, type AirOptions } from '../air-data';
import { readColumns, readInstant } from '../input';
import { printNotes, printProgress, printTable } from '../output';

const text = messages('cli.predict', {
  longTerm: {
    en: '{count, plural, one {# row has} other {# rows have}} no time, and so {count, plural, one {gets} other {get}} the long-term mean.',
    ja: '時刻のない {count, number} 行には長期平均を示します。',
  },
  sensorNeedsTime: {
    en: '{file}: --as-sensor needs a time in every row.',
    ja: '{file}: --as-sensor では、すべての行に時刻が必要です。',
  },
  allBeyond: {
    en: 'Every place asked for is over {kilometres} km from anything measured, so there is no estimate. Check that latitude and longitude are not swapped.',
    ja: '指定された地点はすべて測定地点から {kilometres} km 以上離れているため、推定できません。緯度と経度が逆になっていないか確認してください。',
  },
  someBeyond: {
    en: '{count, plural, one {# row is} other {# rows are}} over {kilometres} km from anything measured, and {count, plural, one {has} other {have}} no estimate.',
    ja: '{count, number} 行は測定地点から {kilometres} km 以上離れているため、推定値がありません。',
  },
});

interface Options extends AirOptions {
  at: string;
  model?: ModelSettings;
  now?: string;
  asSensor?: boolean;
}

function settingsNamed(name: string): ModelSettings {
  const run = parseRun(name);
  if (!run) throw new InvalidArgumentError(`Choose from ${MODEL_KINDS.join(', ')}.`);
  return run.settings;
}

function* rowsOf(
  { time, lat, lon }: AirQueries,
  estimates: AirEstimates,
  beyond: Uint8Array,
): Generator<Cell[]> {
  const all = Object.values(estimates);
  for (let row = 0; row < time.length; row++) {
    const cells: Cell[] = [Number.isNaN(time[row]) ? '' : isoTime(time[row]), lat[row], lon[row]];
    for (const { value, low, high } of all) {
      cells.push(...[value, low, high].map((column) => (beyond[row] ? '' : rounded(column[row], 2))));
    }
    cells.push(cautionNames(estimates, row).join(' '));
    yield cells;
  }
}

async function predict(options: Options): Promise<void> {
  const spec = {
    time: 'time?',
    lat: 'number',
    lon: 'number',
    kind: 'text?',
    trace: 'text?',
    sensor: 'text?',
  } as const;
  const { columns, notes } = await readColumns(options.at, spec, options);
  const { lat, lon, time = lat.map(() => NaN), kind, trace, sensor } = columns;
  const untimed = time.filter(Number.isNaN).length;
  if (untimed && options.asSensor) throw new Problem(text.sensorNeedsTime, { file: options.at });
  const data = await readAirData(options, { at: { lat, lon } });
  const known = options.now
    ? dataUntil(data, await readInstant(options.now, { ...options, zone: data.zone }))
    : data;
  const model = fitAirModel(known, { ...options.model, asSensor: options.asSensor }, printProgress);
  const roadside = kind && Float32Array.from(kind, (word) => (word ? Number(isRoadside(word)) : NaN));
  const words = [...new Set(['', ...(sensor ?? [])])];
  const sensors = sensor && { words, index: Uint32Array.from(sensor, (name) => words.indexOf(name)) };
  const queries = { time, lat, lon, roadside, sensors, streets: data.streetContext?.(lat, lon) };
  const beyond = beyondReach(model, known, queries);
  const unanswered = { count: sum(beyond), kilometres: AIR_REACH_KILOMETRES };
  if (beyond.length && !beyond.includes(0)) throw new Problem(text.allBeyond, unanswered);
  const estimates =
    options.asSensor && trace
      ? predictInTraces(model, known, queries, trace)
      : predictAtAnyTime(model, queries);
  const cautions = new Set(Object.values(estimates).flatMap((estimate) => [...new Set(estimate.cautions)]));
  printNotes([
    ...notes,
    ...(untimed ? [note(text.longTerm, { count: untimed })] : []),
    ...(unanswered.count ? [note(text.someBeyond, unanswered)] : []),
    ...sensorNotes(model, known),
    ...(queries.streets || roadside ? [model.detail] : []),
    ...cautionNotes(cautions),
  ]);
  const measures = model.pollutants.flatMap((name) => [name, `${name}_low`, `${name}_high`]);
  printTable(['time', 'lat', 'lon', ...measures, 'cautions'], rowsOf(queries, estimates, beyond));
}

export const command = withAirOptions(new Command('predict'))
  .summary('estimate the air at any times and places')
  .description(
    'Estimate each measured pollutant in the ambient air at any times and places, with a 90% interval. ' +
      'A row without a time gets the long-term mean.',
  )
  .requiredOption('--at <file>', 'a table of lat, lon and perhaps time and kind (general or roadside)')
  .addOption(
    new Option(
      '--model <name>',
      `${MODEL_KINDS.join(', ')} (the default), with settings as in evaluate`,
    ).argParser(settingsNamed),
  )
  .option(
    '--as-sensor',
    'what the traces’ sensors would read; --at may then name a sensor, or the trace whose gap it is',
  )
  .option('--now <time>', 'use nothing measured after this time, so that later hours are forecasts')
  .addHelpText(
    'after',
    `
Examples:
  kazemichi predict --stations aeros.zip --at places.csv
  kazemichi predict --stations stations.csv --traces walks.csv --streets tiles/ --at route.csv
  kazemichi predict --survey tubes.csv --streets tiles/ --at homes.csv
  kazemichi predict --traces walks.csv --as-sensor --at gaps.csv
  kazemichi predict --stations stations.csv --now 2025-04-20T09:00+09:00 --at next-hours.csv`,
  )
  .action(predict);
