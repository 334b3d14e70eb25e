import type { Import, Measurements, RawFile } from '../../core/measurements';
import { note, type Note } from '../../core/messages';
import { NO_STATIONS, type Station } from '../../core/readings';
import {
  directoryOf,
  filesInUse,
  removedIds,
  sensorNamer,
  stationPlacer,
  type Overlap,
} from '../../measurements';
import { surveyFiles, surveyPositions } from '../survey/files';
import type { SurveyRead } from '../survey/read';
import type { Batch } from '../table/batch';
import { text } from '../text';
import { isSameFile } from './same-file';
import { settleBatches } from './settle';
import { hourlyTable, stationNamer } from './stations';
import { recordings } from './together';
import { piecesOf, TraceIds } from './traces';

export interface Gathering {
  batches: Batch[];
  lists: { file: string; sites: Station[] }[];
  surveys: SurveyRead[];
  notes: Note[];
  /** The name of the file that each batch is a table of. */
  sourceOf: Map<Batch, string>;
}

interface Assembled {
  files: Import['files'];
  zone: string;
  /** The zone that each batch's local times were read in. */
  zoneOf: Map<Batch, string>;
  /** Rows that one file holds twice. */
  overlap: Overlap;
}

interface Destination {
  /** The id of the import that the files make up. */
  id: string;
  /** What the files are added to. It is not changed. */
  into?: Measurements;
  /** The zone of times that name none. */
  zone?: string;
}

/** Makes raw files of what was read, whose stations, traces and sensors have their ids in the study. */
export async function assemble(
  { batches, lists, surveys, notes }: Omit<Gathering, 'sourceOf'>,
  { id, into, zone: givenZone }: Destination,
): Promise<Assembled> {
  const held = into ? filesInUse(into) : [];
  const everHeld = into?.imports.flatMap(({ files }) => files) ?? [];
  const listed = lists.map(({ file, sites }) => ({
    name: file,
    stations: { ...NO_STATIONS, directory: sites },
  }));
  const directory = directoryOf([...held, ...listed]);
  const place = stationPlacer(directory);
  for (const batch of batches) {
    if (batch.kind === 'stations') batch.sites = batch.sites.map((site) => place(site, batch.kindUnsaid));
  }
  const { zones, zone, zoneOf } = await settleBatches(
    batches,
    { into, zone: givenZone, directory: [...directory, ...surveyPositions(surveys)] },
    notes,
  );

  const overlap = { repeated: 0, replaced: 0 };
  const nameStation = stationNamer(
    everHeld.flatMap(({ stations }) => stations?.sites.map((site) => place(site)) ?? []),
  );
  const read = recordings(
    batches.map((batch, at) => ({ batch, zones: zones[at] })),
    notes,
  ).map(({ batch, zones: own }) => {
    const { table: traces, pieces } = batch.kind === 'traces' ? piecesOf(batch, own, { notes, overlap }) : {};
    const stations =
      batch.kind === 'stations'
        ? { ...hourlyTable(batch, own, { notes, overlap }), sites: batch.sites.map(nameStation) }
        : undefined;
    const file = { name: batch.file, ...(traces ? { traces } : { stations }) };
    return { file, pieces, earlier: everHeld.filter((other) => isSameFile(file, other)) };
  });

  const replaced = new Set(read.flatMap(({ earlier }) => earlier));
  const tracesOf = (files: RawFile[]): NonNullable<RawFile['traces']>[] =>
    files.flatMap((file) => (replaced.has(file) ? [] : (file.traces ?? [])));
  const ids = new TraceIds(
    tracesOf(held),
    tracesOf(everHeld).flatMap(({ traces }) => traces.map((trace) => trace.id)),
    removedIds(into?.edits ?? [], 'trace'),
  );
  const nameSensors = sensorNamer(everHeld.flatMap(({ traces }) => traces ?? []));
  const files = read.map(({ file, pieces, earlier }): Omit<RawFile, 'id'> => {
    const replaces = earlier.length ? { replaces: earlier.map((other) => other.id) } : {};
    if (earlier.some((other) => held.includes(other))) notes.push(note(text.readAgain, { file: file.name }));
    if (!pieces || !('traces' in file)) return { ...file, ...replaces };
    const traces = ids.assign(pieces, earlier.at(-1)?.traces?.traces);
    return { ...file, traces: nameSensors({ ...file.traces!, traces }), ...replaces };
  });
  if (lists.length) notes.push(note(text.listed, { count: directoryOf(listed).length }));
  return {
    files: [...listed, ...files, ...surveyFiles(surveys, everHeld)].map((file, at) => ({
      id: `${id}/${at}`,
      ...file,
    })),
    zone,
    zoneOf,
    overlap,
  };
}
