import { Command, Option } from 'commander';
import type { AirData } from '../../air/data';
import { fitAirModel } from '../../air/model';
import { cautionNotes } from '../../air/text';
import type { Cell } from '../../core/csv';
import { boundsOf } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { isoTime } from '../../core/time';
import { zoneAt, zoneNamed } from '../../formats/zones';
import { DEFAULT_DETOUR } from '../../routing/choice/offer';
import { DEFAULT_TRAVELLER } from '../../routing/city';
import type { Traveller } from '../../routing/costs/conditions';
import { WEIGHINGS } from '../../routing/costs/exposure';
import { MODES } from '../../routing/costs/modes';
import { coverageOf } from '../../routing/coverage';
import { planTrip, type TripRequest } from '../../routing/plan';
import { readAirData, type AirOptions } from '../air-data';
import { readColumns, readInstant } from '../input';
import { wholeNumberUpTo } from '../option-values';
import { printNotes, printProgress, printTable } from '../output';
import { withReadingOptions } from '../reading-options';
import { hazardsAt } from '../route/hazards';
import { failureRow, HEADER, planRows } from '../route/rows';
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
}

const TRIP_COLUMNS = { from_lat: 'number', from_lon: 'number', to_lat: 'number', to_lon: 'number' } as const;

async function airFor(
  options: Options,
  zone: string,
): Promise<Pick<TripRequest, 'model' | 'coverage' | 'time' | 'zone'>> {
  const asked =
    options.time === undefined ? undefined : await readInstant(options.time, { ...options, zone });
  if (!options.stations && !options.traces) return { zone, time: asked };
  // As in the app, a model learns from the streets under the walks, wherever the trips are.
  const data: AirData = await readAirData({ ...options, streets: options.traces && options.streets });
  const coverage = coverageOf(data);
  const time = asked ?? coverage.hours.at(-1);
  if (asked === undefined && time !== undefined) printNotes([note(text.lastHour, { time: isoTime(time) })]);
  return {
    zone,
    time,
    coverage,
    model: coverage.hours.length ? fitAirModel(data, {}, printProgress) : undefined,
  };
}

async function route(options: Options): Promise<void> {
  const { columns, length, notes } = await readColumns(options.at, TRIP_COLUMNS, options);
  const { from_lat, from_lon, to_lat, to_lon } = columns;
  const area = boundsOf([...from_lat, ...to_lat], [...from_lon, ...to_lon]);
  if (!area) return printTable(HEADER, []);
  printNotes(notes);
  const zone = options.zone ? zoneNamed(options.zone) : await zoneAt(from_lat[0], from_lon[0]);
  const shared = {
    ...(await airFor(options, zone)),
    hazards: [...(await hazardsAt(options.flood, 'flood')), ...(await hazardsAt(options.avoid, 'avoided'))],
    graph: await streetsFor(options.streets, area),
    mode: options.mode,
    weighing: options.risk,
    sensitive: options.sensitive,
    detour: options.detour / 100,
    device: options.device,
  };

  const rows: Cell[][] = [];
  const failures: Note[] = [];
  const remarks = new Map<string, Note>();
  for (let row = 0; row < length; row++) {
    const trip = row + 1;
    try {
      const from = { lat: from_lat[row], lon: from_lon[row] };
      const plan = planTrip({ ...shared, from, to: { lat: to_lat[row], lon: to_lon[row] } });
      rows.push(...planRows(trip, plan));
      for (const remark of plan.noAir ? [plan.noAir] : cautionNotes([plan.cautions]))
        remarks.set(remark.code, remark);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      rows.push(failureRow(trip, error.note));
      failures.push(note(text.failed, { trip, reason: error.note }));
    }
    printProgress(trip / length);
  }
  if (failures.length === length) throw new Problem(failures[0]);
  printNotes([...remarks.values(), ...failures]);
  printTable(HEADER, rows);
}

export const command = withReadingOptions(
  new Command('route')
    .summary('suggest fast and clean routes')
    .description(
      'Suggest up to four routes for each trip: the fastest, the lowest risk, the least fumes and one between. ' +
        'Doses are micrograms breathed in. Without air data only the fastest is given.',
    )
    .requiredOption('--at <file>', 'trips, with the columns from_lat, from_lon, to_lat and to_lon')
    .option(
      '--streets <path>',
      'a tile folder, PMTiles, .osm.pbf or GeoJSON (default: the sketch of central Tokyo)',
    )
    .option('--stations <file>', 'hourly station readings: a file, folder or zip')
    .option('--traces <file>', 'personal readings along walks or rides')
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
