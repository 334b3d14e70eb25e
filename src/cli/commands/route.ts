import { Command, Option } from 'commander';
import { fitAirModel } from '../../air';
import { boundsOf } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isoTime } from '../../core/time';
import { zoneAt, zoneNamed } from '../../formats';
import {
  DEFAULT_DETOUR,
  DEFAULT_TRAVELLER,
  MODES,
  Router,
  WEIGHINGS,
  wordPlan,
  type Circumstances,
  type Traveller,
} from '../../routing';
import { readAirData, surveyOption, type AirOptions } from '../air-data';
import { readColumns, readInstant } from '../input';
import { wholeNumberUpTo } from '../option-values';
import { printLines, printNotes, printProgress, printTable } from '../output';
import { withReadingOptions } from '../reading-options';
import { hazardsAt } from '../route/hazards';
import { RouteTable } from '../route/rows';
import { streetsFor } from '../route/streets';
import { text } from '../route/text';

interface Options extends AirOptions, Omit<Traveller, 'weighing'> {
  at: string;
  time?: string;
  risk: Traveller['weighing'];
  detour: number;
  avoid?: string;
  flood?: string;
  device?: number;
  format: 'csv' | 'geojson';
}

const TRIP_COLUMNS = { from_lat: 'number', from_lon: 'number', to_lat: 'number', to_lon: 'number' } as const;

async function airFor(
  options: Options,
  zone: string,
  router: Router,
): Promise<Omit<Circumstances, keyof Traveller>> {
  const asked =
    options.time === undefined ? undefined : await readInstant(options.time, { ...options, zone });
  if (!options.stations && !options.traces) return { zone, time: asked };
  // As in the app, a model learns from the streets under the walks, wherever the trips are.
  const data = await readAirData({ ...options, streets: options.traces && options.streets });
  const last = router.lastMeasuredHour(data);
  if (asked === undefined && last !== undefined) printNotes([note(text.lastHour, { time: isoTime(last) })]);
  const model = last === undefined ? undefined : fitAirModel(data, {}, printProgress);
  return { stations: data.stations, traces: data.traces, zone, time: asked ?? last, model };
}

const print = ({ header, rows, lines }: RouteTable, { format }: Options): void =>
  format === 'geojson' ? printLines(header, rows, lines) : printTable(header, rows);

async function route(options: Options): Promise<void> {
  const { columns, length, notes } = await readColumns(options.at, TRIP_COLUMNS, options);
  const { from_lat, from_lon, to_lat, to_lon } = columns;
  const area = boundsOf([...from_lat, ...to_lat], [...from_lon, ...to_lon]);
  if (!area) return print(new RouteTable(), options);
  const hazards = [
    ...(await hazardsAt(options.flood, 'flood')),
    ...(await hazardsAt(options.avoid, 'avoided')),
  ];
  printNotes(notes);
  const zone = options.zone ? zoneNamed(options.zone) : await zoneAt(from_lat[0], from_lon[0]);
  const router = new Router(await streetsFor(options.streets, area));
  const shared = {
    ...(await airFor(options, zone, router)),
    hazards,
    mode: options.mode,
    weighing: options.risk,
    sensitive: options.sensitive,
    detour: options.detour / 100,
    device: options.device,
  };

  const table = new RouteTable(shared.model?.pollutants);
  const failures: Note[] = [];
  const remarks = new Map<string, Note>();
  for (let row = 0; row < length; row++) {
    const trip = row + 1;
    try {
      const from = { lat: from_lat[row], lon: from_lon[row] };
      const plan = router.plan({ ...shared, from, to: { lat: to_lat[row], lon: to_lon[row] } });
      const words = wordPlan(plan);
      table.addPlan(trip, plan, words);
      for (const remark of words.noAir ? [words.noAir] : words.cautions) remarks.set(remark.code, remark);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      table.addFailure(trip, error.note);
      failures.push(note(text.failed, { trip, reason: error.note }));
    }
    printProgress(trip / length);
  }
  if (failures.length === length) throw new Problem(failures[0]);
  printNotes([...remarks.values(), ...failures]);
  print(table, options);
}

export const command = withReadingOptions(
  new Command('route')
    .summary('suggest fast and clean routes')
    .description(
      'Suggest up to four routes for each trip: the fastest, the lowest risk, the least fumes and one between. ' +
        'Doses are micrograms breathed in, or billions of ultrafine particles. Without air data only the fastest is given.',
    )
    .requiredOption('--at <file>', 'trips, with the columns from_lat, from_lon, to_lat and to_lon')
    .option(
      '--streets <path>',
      'a tile folder, PMTiles, .osm.pbf, GeoJSON or a study (default: the sketch of central Tokyo)',
    )
    .option('--stations <file>', 'hourly station readings: a file, folder or zip')
    .option('--traces <file>', 'personal readings along walks or rides')
    .addOption(surveyOption())
    .option('--time <time>', 'when the trips start (default: the last hour with readings)')
    .addOption(new Option('--mode <mode>', 'how to travel').choices(MODES).default(DEFAULT_TRAVELLER.mode))
    .addOption(
      new Option('--risk <risk>', 'all pollutants weighed by their effect on health, or one alone')
        .choices(WEIGHINGS)
        .default(DEFAULT_TRAVELLER.weighing),
    )
    .option('--sensitive', 'plan on the upper end of the 90% interval', DEFAULT_TRAVELLER.sensitive)
    .option(
      '--detour <percent>',
      'how much longer than the fastest a route may take',
      (written) => wholeNumberUpTo()(written.replace(/%$/, '')),
      100 * DEFAULT_DETOUR,
    )
    .addOption(
      new Option('--format <format>', 'a table, or a line for each of its rows')
        .choices(['csv', 'geojson'])
        .default('csv'),
    )
    .option('--flood <file>', 'GeoJSON polygons of flood water, whose streets are closed')
    .option('--avoid <file>', 'GeoJSON polygons to keep out of')
    .option(
      '--device <number>',
      'spread out: the number decides between near-equal routes',
      wholeNumberUpTo(),
    ),
)
  .addHelpText(
    'after',
    `
Examples:
  kazemichi route --at trips.csv --stations stations.csv
  kazemichi route --at trips.csv --streets tiles/ --mode cycle --flood flood.geojson`,
  )
  .action(route);
