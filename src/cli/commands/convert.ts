import { Command, Option } from 'commander';
import type { TableName } from '../../core/measurements';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { plainStations, plainSurveys, plainTraces, type Corrections, type Preview } from '../../formats';
import { readObservations } from '../input';
import { printNotes, printProgress, printTable } from '../output';
import { withReadingOptions, type ReadingOptions } from '../reading-options';

const text = messages('convert', {
  bothKinds: {
    en: 'These files hold both stations and traces. Choose a table with --only stations or --only traces.',
    ja: '測定局と軌跡の両方が含まれています。--only stations か --only traces で表を選んでください。',
  },
});

interface Options extends Corrections, ReadingOptions {
  stamps?: 'start' | 'end';
  only?: TableName | 'survey';
  keepFlagged?: boolean;
  preview?: boolean;
}

function printPreviews(previews: Preview[]): void {
  printTable(
    ['file', 'format', 'kind', 'zone', 'column', 'role', 'unit', 'example'],
    previews.flatMap(({ files, format, kind, zone, columns }) =>
      columns.map(({ heading, role, unit, samples }) => [
        files[0],
        format,
        kind,
        zone,
        heading,
        role,
        unit,
        samples[0],
      ]),
    ),
  );
}

async function convert(paths: string[], { stamps, only, preview, ...options }: Options): Promise<void> {
  const previews = new Map<string, Preview>();
  const hourEnding = stamps && stamps === 'end';
  const reading = readObservations(paths, {
    ...options,
    hourEnding,
    previews,
    progress: printProgress,
  });
  const { stations, traces, surveys, notes } = await reading.finally(() => {
    if (preview) printPreviews([...previews.values()]);
  });
  if (!preview && !only && stations.time.length && traces.time.length) throw new Problem(text.bothKinds);
  printNotes(notes);
  if (preview) return;
  const kind =
    only ?? (traces.time.length ? 'traces' : surveys.length && !stations.time.length ? 'survey' : 'stations');
  const { header, rows } =
    kind === 'survey'
      ? plainSurveys(surveys)
      : kind === 'traces'
        ? plainTraces(traces)
        : plainStations(stations);
  printTable(header, rows);
}

const KINDS = ['stations', 'traces', 'survey'];

export const command = withReadingOptions(new Command('convert'))
  .summary('turn files of any format into a plain table')
  .description(
    'Turn files of any known format into the plain trace, station or survey table, with times in UTC.',
  )
  .argument('<file...>', 'files, folders or zips')
  .addOption(
    new Option('--kind <kind>', 'what the tables hold (default: told from whether their rows move)').choices(
      KINDS,
    ),
  )
  .addOption(
    new Option('--stamps <edge>', "which edge of its hour a station's time marks").choices(['start', 'end']),
  )
  .addOption(new Option('--only <kind>', 'the table to print when the files hold both').choices(KINDS))
  .option('--keep-flagged', 'keep spikes and GPS jumps')
  .option('--preview', 'print how each column is understood, in place of the table')
  .addHelpText(
    'after',
    `
Examples:
  kazemichi convert aeros.zip station-list.csv > stations.csv
  kazemichi convert sensor.xlsx walk.gpx > traces.csv
  kazemichi convert log.csv --date-order dmy --column Dust=pm25:mg/m3 --column Battery=ignore`,
  )
  .action(convert);
