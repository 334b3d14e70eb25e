import { Command, InvalidArgumentError, Option } from 'commander';
import {
  cautionNotes,
  CAUTIONS,
  dataUntil,
  fitAirModel,
  MODEL_KINDS,
  predictAir,
  predictInTraces,
  sensorNotes,
  type AirEstimates,
  type AirQueries,
  type Caution,
  type ModelSettings,
} from '../../air';
import { rounded, type Cell } from '../../core/csv';
import { boundsOf } from '../../core/geo';
import { isoTime } from '../../core/time';
import { parseRun } from '../../evaluation';
import { ROADSIDE } from '../../formats';
import { readAirData, withAirOptions, type AirOptions } from '../air-data';
import { readColumns, readInstant } from '../input';
import { printNotes, printProgress, printTable } from '../output';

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

function* rowsOf({ time, lat, lon }: AirQueries, estimates: AirEstimates): Generator<Cell[]> {
  const all = Object.values(estimates);
  const names = Object.keys(CAUTIONS) as Caution[];
  for (let row = 0; row < time.length; row++) {
    const cells: Cell[] = [isoTime(time[row]), lat[row], lon[row]];
    let raised = 0;
    for (const { value, low, high, cautions } of all) {
      cells.push(rounded(value[row], 2), rounded(low[row], 2), rounded(high[row], 2));
      raised |= cautions[row];
    }
    cells.push(names.filter((name) => raised & CAUTIONS[name]).join(' '));
    yield cells;
  }
}

async function predict(options: Options): Promise<void> {
  const spec = {
    time: 'time',
    lat: 'number',
    lon: 'number',
    kind: 'text?',
    trace: 'text?',
    sensor: 'text?',
  } as const;
  const { columns, notes } = await readColumns(options.at, spec, options);
  const { time, lat, lon, kind, trace, sensor } = columns;
  const data = await readAirData(options, boundsOf(lat, lon));
  const known = options.now
    ? dataUntil(data, await readInstant(options.now, { ...options, zone: data.zone }))
    : data;
  const model = fitAirModel(known, { ...options.model, asSensor: options.asSensor }, printProgress);
  const roadside = kind && Float32Array.from(kind, (word) => (word ? Number(ROADSIDE.test(word)) : NaN));
  const words = [...new Set(['', ...(sensor ?? [])])];
  const sensors = sensor && { words, index: Uint32Array.from(sensor, (name) => words.indexOf(name)) };
  const queries = { time, lat, lon, roadside, sensors, streets: data.streetContext?.(lat, lon) };
  const estimates =
    options.asSensor && trace ? predictInTraces(model, known, queries, trace) : predictAir(model, queries);
  const cautions = new Set(Object.values(estimates).flatMap((estimate) => [...new Set(estimate.cautions)]));
  printNotes([
    ...notes,
    ...sensorNotes(model, known),
    ...(queries.streets || roadside ? [model.detail] : []),
    ...cautionNotes(cautions),
  ]);
  const measures = model.pollutants.flatMap((name) => [name, `${name}_low`, `${name}_high`]);
  printTable(['time', 'lat', 'lon', ...measures, 'cautions'], rowsOf(queries, estimates));
}

export const command = withAirOptions(new Command('predict'))
  .summary('estimate the air at any times and places')
  .description(
    'Estimate each measured pollutant in the ambient air at any times and places, with a 90% interval.',
  )
  .requiredOption('--at <file>', 'a table of time, lat, lon and perhaps kind (general or roadside)')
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
  kazemichi predict --traces walks.csv --as-sensor --at gaps.csv
  kazemichi predict --stations stations.csv --now 2025-04-20T09:00+09:00 --at next-hours.csv`,
  )
  .action(predict);
