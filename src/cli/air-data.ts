import { Option, type Command } from 'commander';
import { airDataOf, type AirData } from '../air';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import type { ColumnOptions } from '../formats';
import { readStudyInputs } from './input';
import { printNotes } from './output';
import { withReadingOptions } from './reading-options';
import type { WantedStreets } from './streets';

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
      'a tile folder, street file or exported study, for the traffic and buildings around each place',
    );
}

/** Reads what those options name and prints its notes. */
export async function readAirData(options: AirOptions, wanted: WantedStreets = {}): Promise<AirData> {
  if (!options.stations && !options.traces && !options.survey) throw new Problem(text.noAir);
  const { stations, traces, surveys, zone, notes } = await readStudyInputs(options);
  printNotes(notes);
  const data = { stations, traces, surveys, zone };
  if (!options.streets) return data;
  const { streetsOfData } = await import('./streets');
  return airDataOf({ ...data, ...(await streetsOfData(options.streets, data, wanted)) });
}
