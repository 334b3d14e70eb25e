import { Command, Option } from 'commander';
import { fitAirModel } from '../../air';
import type { Position } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isoTime } from '../../core/time';
import { zoneAt, zoneNamed } from '../../formats';
import {
  DEFAULT_DETOUR,
  DEFAULT_TRAVELLER,
  lastMeasuredHour,
  MODES,
  Router,
  WEIGHINGS,
  wordPlan,
  type Circumstances,
  type Traveller,
} from '../../routing';
import { graphOf, tilesAround } from '../../streets';
import { readAirData, surveyOption, type AirOptions } from '../air-data';
import { readInstant } from '../input';
import { formatOption, wholeNumberUpTo } from '../option-values';
import { printFeatures, printNotes, printProgress, printTable } from '../output';
import { withReadingOptions } from '../reading-options';
import { hazardsAt } from '../route/hazards';
import { RouteTable } from '../route/rows';
import { districtsOf, streetsFor } from '../route/streets';
import { text } from '../route/text';
import { readTrips } from '../route/trips';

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

async function airFor(
  options: Options,
  zone: string,
  near: Position[],
): Promise<Omit<Circumstances, keyof Traveller>> {
  const asked =
    options.time === undefined ? undefined : await readInstant(options.time, { ...options, zone });
  if (!options.stations && !options.traces && !options.survey) return { zone, time: asked };
  const data = await readAirData(options, { near });
  const last = lastMeasuredHour(data);
  if (asked === undefined && last !== undefined) printNotes([note(text.lastHour, { time: isoTime(last) })]);
  const { stations, traces, surveys } = data;
  const model = last === undefined && !surveys?.length ? undefined : fitAirModel(data, {}, printProgress);
  // A survey holds at any time, so with nothing else the trips start now.
  return { stations, traces, surveys, zone, time: asked ?? last ?? (model && Date.now()), model };
}

function print(table: RouteTable, { format }: Options): void {
  const { rows, lines } = table.inOrder();
  const geometries = lines.map((coordinates) => coordinates && { type: 'LineString' as const, coordinates });
  if (format === 'geojson') printFeatures({ header: table.header, rows, geometries });
  else printTable(table.header, rows);
}

/** What `work` gives, or the problem that it meets. */
async function orProblem<Result>(work: () => Result | Promise<Result>): Promise<Result | Problem> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

async function route(options: Options): Promise<void> {
  const trips = await readTrips(options.at, options);
  if (!trips.length) return print(new RouteTable(), options);
  const hazards = [
    ...(await hazardsAt(options.flood, 'flood')),
    ...(await hazardsAt(options.avoid, 'avoided')),
  ];
  const zone = options.zone ? zoneNamed(options.zone) : await zoneAt(trips[0].from.lat, trips[0].from.lon);
  const map = await streetsFor(options.streets);
  const shared = {
    ...(await airFor(
      options,
      zone,
      trips.map(({ from }) => from),
    )),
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
  let done = 0;
  for (const { area, rows } of districtsOf(map, trips)) {
    const router = await orProblem(async () => new Router(await graphOf(map, tilesAround(area))));
    for (const row of rows) {
      const trip = row + 1;
      const plan =
        router instanceof Problem ? router : await orProblem(() => router.plan({ ...shared, ...trips[row] }));
      if (plan instanceof Problem) {
        table.addFailure(trip, plan.note);
        failures.push(note(text.failed, { trip, reason: plan.note }));
      } else {
        const words = wordPlan(plan);
        table.addPlan(trip, plan, words);
        for (const remark of words.noAir ? [words.noAir] : words.cautions) remarks.set(remark.code, remark);
      }
      printProgress(++done / trips.length);
    }
  }
  if (failures.length === trips.length) throw new Problem(failures[0]);
  printNotes([...remarks.values(), ...failures]);
  print(table, options);
}

export const command = withReadingOptions(
  new Command('route')
    .summary('suggest fast and clean routes')
    .description(
      'Suggest up to four routes for each trip: the fastest, the lowest risk, the least fumes and one between; or up to three loops. ' +
        'Doses are micrograms breathed in, or billions of ultrafine particles. Without air data only the fastest is given.',
    )
    .requiredOption(
      '--at <file>',
      'trips: from_lat, from_lon, and to_lat, to_lon (with via_lat, via_lon if wanted) or a round trip’s metres',
    )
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
    .addOption(formatOption())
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
