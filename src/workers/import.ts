import { csvFile } from '../core/csv';
import type { Note } from '../core/messages';
import { explain } from '../core/problem';
import type { Progress } from '../core/progress';
import type { Observations, StationTable, TraceTable } from '../core/readings';
import { importFiles, type Imported, type ImportOptions } from '../formats/import';
import { plainStations, plainTraces } from '../formats/plain';
import type { Preview } from '../formats/preview';
import { sortFiles } from '../formats/sort-files';
import type { Source } from '../formats/source';
import { summariseStudy, type StudySummary } from '../formats/study/summary';
import { moving, serve } from './serve';

type ReadInput = { files: Source[] } & Pick<ImportOptions, 'into' | 'onlyIfNear' | 'byPreview'>;

/** The previews come back even from an import that fails, since a correction may be its cure. */
export interface Reading {
  previews: Preview[];
  imported?: Imported;
  summary?: StudySummary;
  problem?: Note;
}

/** The memory of the big columns. Copying it would hold up the page. */
function buffersOf(observations?: Observations): ArrayBufferLike[] {
  if (!observations) return [];
  const { stations, traces } = observations;
  const columns = [
    stations.time,
    traces.time,
    traces.lat,
    traces.lon,
    ...Object.values(stations.values),
    ...Object.values(traces.values),
  ];
  return columns.flatMap((column) => (column?.length ? [column.buffer] : []));
}

const jobs = {
  sort: ({ dropped }: { dropped: Source[] }) => sortFiles(dropped),
  async read({ files, ...options }: ReadInput, progress: Progress): Promise<Reading> {
    const previews = new Map<string, Preview>();
    const outcome = await importFiles(files, { ...options, previews, progress }).then(
      (imported) => ({ imported, summary: summariseStudy(imported.stations, imported.traces) }),
      (error: unknown) => ({ problem: explain(error) }),
    );
    const held = new Set(buffersOf(options.into));
    const fresh = buffersOf('imported' in outcome ? outcome.imported : undefined).filter(
      (buffer) => !held.has(buffer),
    );
    return moving({ ...outcome, previews: [...previews.values()] }, [...new Set(fresh)]);
  },
  summarise: ({ stations, traces }: { stations: StationTable; traces: TraceTable }) =>
    summariseStudy(stations, traces),
  plainCsv({ table, simulated }: { table: StationTable | TraceTable; simulated: boolean }): Blob {
    return csvFile('sites' in table ? plainStations(table) : plainTraces(table), simulated);
  },
};

export type ImportJobs = typeof jobs;

serve(jobs);
