import { Option, type Command } from 'commander';
import { airDataOf, type AirData } from '../air';
import { boundsOf, boundsOfLine, boundsOfPositions, type Bounds, type LonLat } from '../core/geo';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import type { ColumnOptions } from '../formats';
import { readStudyInputs } from './input';
import { printNotes } from './output';
import { withReadingOptions } from './reading-options';

const text = messages('cli.air', {
  noAir: {
    en: 'Give --stations, --traces or --survey.',
    ja: '--stations、--traces、--survey のいずれかを指定してください。',
  },
});

export interface AirOptions extends ColumnOptions {
  stations?: string;
  traces?: string;
  survey?: string;
  streets?: string;
}

export const surveyOption = (): Option =>
  new Option(
    '--survey <file>',
    'long-term means at points or along lines: a table, GeoJSON, zipped shapefile or exported study',
  );

export function withAirOptions(command: Command): Command {
  return withReadingOptions(command)
    .option('--stations <file>', 'hourly station readings: a file, folder, zip or exported study')
    .option('--traces <file>', 'personal readings along walks or rides, or an exported study')
    .addOption(surveyOption())
    .option(
      '--streets <path>',
      'a tile folder, street file or exported study, for road class and distance to main roads',
    );
}

const cornersOf = (bounds?: Bounds): LonLat[] =>
  bounds
    ? [
        [bounds[0], bounds[1]],
        [bounds[2], bounds[3]],
      ]
    : [];

/** Reads what those options name and prints its notes. Streets are read around `area` and the traces, or else the stations. */
export async function readAirData(options: AirOptions, area?: Bounds): Promise<AirData> {
  if (!options.stations && !options.traces && !options.survey) throw new Problem(text.noAir);
  const { stations, traces, surveys, zone, notes } = await readStudyInputs(options);
  printNotes(notes);
  if (!options.streets) return { stations, traces, surveys, zone };
  const { loadStreets } = await import('./streets');
  const around =
    boundsOfLine([area, boundsOf(traces.lat, traces.lon)].flatMap(cornersOf)) ??
    boundsOfPositions(stations.sites);
  return airDataOf({ stations, traces, surveys, zone, graph: await loadStreets(options.streets, around) });
}
