import { Command } from 'commander';
import { boundsOf } from '../../core/geo';
import { UNITS } from '../../core/measures';
import { messages, note } from '../../core/messages';
import { POLLUTANT_TABLE, pollutantsIn } from '../../core/pollutants';
import { decimalsFor } from '../../core/precision';
import { Problem } from '../../core/problem';
import type { ColumnOptions } from '../../formats';
import { backgroundNote, estimateSegments, segmentsText, segmentTable } from '../../segments';
import { readStudyInputs } from '../input';
import { formatOption } from '../option-values';
import { printFeatures, printNotes, printProgress, printTable } from '../output';
import { withReadingOptions } from '../reading-options';
import { loadStreets } from '../streets';

const text = messages('cli.segments', {
  noPollutant: {
    en: '{path} holds no readings of a pollutant along a trace.',
    ja: '{path} には、軌跡に沿った汚染物質の測定値がありません。',
  },
  elsewhere: {
    en: 'No street of {path} lies under the traces, so they are pooled in squares.',
    ja: '{path} の道路は軌跡と重ならないため、区画ごとに集計します。',
  },
  about: { en: '{label}: {said}', ja: '{label}: {said}' },
});

interface Options extends ColumnOptions {
  traces: string;
  stations?: string;
  streets?: string;
  format: 'csv' | 'geojson';
}

async function segments(options: Options): Promise<void> {
  const { traces, stations, zone, notes } = await readStudyInputs(options);
  printNotes(notes);
  const pollutants = pollutantsIn(traces);
  if (!pollutants.length) throw new Problem(text.noPollutant, { path: options.traces });
  const area = boundsOf(traces.lat, traces.lon);
  const graph = options.streets && area ? await loadStreets(options.streets, area) : undefined;
  const maps = pollutants.map((pollutant) => {
    const columns = { values: traces.values[pollutant]!, stationValues: stations.values[pollutant] };
    return [
      pollutant,
      estimateSegments({ traces, stations, zone, graph, ...columns }, printProgress),
    ] as const;
  });
  printProgress(1);
  const placed = maps.filter(([, map]) => map.segments.length);
  if (!placed.length) throw new Problem(segmentsText.nothingPlaced);
  if (graph && placed[0][1].segments[0].kind === 'cell')
    printNotes([note(text.elsewhere, { path: options.streets! })]);
  for (const [pollutant, map] of placed) {
    const amount = (value: number): string => `${value.toFixed(decimalsFor(value, 3))} ${UNITS[pollutant]}`;
    const said = [
      backgroundNote(map, amount),
      ...(Number.isNaN(map.segments[0].low) ? [segmentsText.noRepeats] : []),
    ];
    printNotes(said.map((one) => note(text.about, { label: POLLUTANT_TABLE[pollutant].label, said: one })));
  }
  const table = segmentTable(Object.fromEntries(maps), 'en');
  if (options.format === 'geojson') printFeatures(table);
  else printTable(table.header, table.rows);
}

export const command = withReadingOptions(new Command('segments'))
  .summary('map repeated walks or drives street by street')
  .description(
    'Give each street segment of 30 to 50 m its typical level and its excess over the background, with a 90% interval.',
  )
  .requiredOption('--traces <file>', 'readings along walks, rides or drives, or an exported study')
  .option('--streets <path>', 'a tile folder, street file or exported study; without it, 50 m squares')
  .option(
    '--stations <file>',
    'hourly station readings for the background; without it, each trace’s own level',
  )
  .addOption(formatOption())
  .addHelpText(
    'after',
    `
Examples:
  kazemichi segments --traces walks.csv --streets tiles/
  kazemichi segments --traces walks.csv --streets city.osm.pbf --stations stations.csv --format geojson`,
  )
  .action(segments);
