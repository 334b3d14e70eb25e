import { csvFile } from '../core/csv';
import type { Edit, Import, Measurements } from '../core/measurements';
import type { Note } from '../core/messages';
import { explain } from '../core/problem';
import type { Progress } from '../core/progress';
import type { StationTable, TraceTable } from '../core/readings';
import {
  importFiles,
  plainStations,
  plainTraces,
  sortFiles,
  type Imported,
  type ImportOptions,
  type Preview,
  type Source,
} from '../formats';
import {
  calibrationOffers,
  excludableColumns,
  rawTrace,
  rowsTaken,
  summariseStudy,
  unusedColocations,
  withoutRemoved,
  type CalibrationRequest,
  type StudySummary,
} from '../measurements';
import { moving, serve } from './serve';

type ReadInput = { files: Source[] } & Pick<
  ImportOptions,
  'into' | 'onlyIfNear' | 'oneClock' | 'byPreview' | 'remembered'
>;

/** Given apart, so that an edit does not send the readings over again. */
type Raw = Pick<Measurements, 'imports' | 'edits'>;

/** What the files would add to a study, and how the study would then look. */
export interface Proposal extends Pick<
  Imported,
  'zone' | 'notes' | 'simulated' | 'merged' | 'nothingNew' | 'deferred'
> {
  added: Import;
  summary: StudySummary;
}

/** The previews come back even from an import that fails, since a correction may be its cure. */
export interface Reading {
  previews: Preview[];
  proposal?: Proposal;
  problem?: Note;
}

function proposalOf(imported: Imported): Proposal {
  const { imports, stations, traces, zone, notes, simulated, merged, nothingNew, deferred } = imported;
  const summary = summariseStudy(stations, traces, imported.surveys);
  return { added: imports.at(-1)!, summary, zone, notes, simulated, merged, nothingNew, deferred };
}

/** The memory of the big columns. Copying it would hold up the page. */
function buffersOf({ files }: Import): ArrayBufferLike[] {
  const columns = files.flatMap(({ stations, traces }) => [
    stations?.time,
    traces?.time,
    traces?.lat,
    traces?.lon,
    ...Object.values({ ...stations?.values, ...traces?.values }),
  ]);
  return [...new Set(columns.flatMap((column) => (column?.length ? [column.buffer] : [])))];
}

const jobs = {
  sort: ({ dropped }: { dropped: Source[] }) => sortFiles(dropped),
  async read({ files, ...options }: ReadInput, progress: Progress): Promise<Reading> {
    const previews = new Map<string, Preview>();
    try {
      const proposal = proposalOf(await importFiles(files, { ...options, previews, progress }));
      return moving({ proposal, previews: [...previews.values()] }, buffersOf(proposal.added));
    } catch (error) {
      return { problem: explain(error), previews: [...previews.values()] };
    }
  },
  summarise: ({ stations, traces, surveys }: Pick<Imported, 'stations' | 'traces' | 'surveys'>) =>
    summariseStudy(stations, traces, surveys),
  rawTrace: ({ trace, ...raw }: Raw & { trace: string }) => rawTrace(raw, trace),
  excludableColumns: (raw: Raw) => excludableColumns(raw),
  rowsTaken: ({ edit, ...raw }: Raw & { edit: Edit }) => rowsTaken(raw, edit),
  calibrationOffers: ({ imports, edits, zone, ...request }: Measurements & CalibrationRequest) =>
    calibrationOffers({ imports, edits, zone }, request),
  unusedColocations: (measurements: Measurements) => unusedColocations(measurements),
  withoutRemoved: (named: Measurements & { name: string }) => withoutRemoved(named),
  plainCsv({ table, simulated }: { table: StationTable | TraceTable; simulated: boolean }): Blob {
    return csvFile('sites' in table ? plainStations(table) : plainTraces(table), simulated);
  },
};

export type ImportJobs = typeof jobs;

serve(jobs);
