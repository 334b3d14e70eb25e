import { importOf, type Edit, type Import, type Measurements } from '../core/measurements';
import { memoise } from '../core/memo';
import type { Observations, StationTable, TraceTable } from '../core/readings';
import { mapValues } from '../core/records';
import type { Survey } from '../core/survey';
import { withCalibrations } from './calibration/apply';
import type { Overlap } from './coalesce';
import { filesInUse, removedIds, zoneOf } from './edits';
import { findDrift } from './flags/drift';
import { withoutFlagged, type Flag } from './flags/flags';
import { findFlatLines } from './flags/flat-lines';
import { findJumps } from './flags/jumps';
import { findSpikes } from './flags/spikes';
import { joinTracks, type Join } from './join';
import { withoutLag } from './lag';
import { keptStations, keptTraces } from './leave-out';
import { mergeStations, mergeTraces } from './merge';
import { sensorsOf, withAssignments, type Sensor } from './sensors';

/** What every view and command sees: the raw readings with the edits applied. */
export interface Readings extends Observations {
  surveys: Survey[];
  sensors: Sensor[];
  flags: Flag[];
  joins: Join[];
  overlap: Overlap;
}

function keptTables(imports: Import[], edits: Edit[], overlap?: Overlap): Omit<Observations, 'zone'> {
  const files = filesInUse({ imports, edits });
  return {
    stations: keptStations(mergeStations(files, overlap), edits),
    traces: keptTraces(mergeTraces(files, overlap), edits),
  };
}

function keptSurveys(imports: Import[], edits: Edit[]): Survey[] {
  const removed = removedIds(edits, 'survey');
  return filesInUse({ imports, edits }).flatMap(({ id, name, survey }) =>
    survey && !removed.has(id) ? { ...survey, id, name } : [],
  );
}

function applyEdits(imports: Import[], edits: Edit[]): Omit<Readings, 'zone'> {
  const overlap = { repeated: 0, replaced: 0 };
  const kept = keptTables(imports, edits, overlap);
  const flagging = { edits, flags: [] as Flag[] };
  const withSoundValues = <Table extends StationTable | TraceTable>(table: Table): Table => {
    const smooth = withoutFlagged(table, findSpikes(table), flagging);
    return withoutFlagged(smooth, findFlatLines(smooth), flagging);
  };
  const stations = withSoundValues(kept.stations);

  let traces = withAssignments(kept.traces, edits);
  traces = withoutFlagged(traces, findJumps(traces), flagging);
  traces = withoutFlagged(traces, findDrift(traces), flagging);
  const sensors = sensorsOf(traces, edits);
  const { joined, joins } = joinTracks(withoutLag(traces, sensors));
  traces = withCalibrations(withSoundValues(joined), sensors);
  return {
    stations,
    traces,
    surveys: keptSurveys(imports, edits),
    sensors,
    flags: flagging.flags,
    joins,
    overlap,
  };
}

const applied = memoise((imports: Import[]) => memoise((edits: Edit[]) => applyEdits(imports, edits)));

/** Merges the files, leaves out what was removed or flagged, shifts lags, joins tracks and calibrates. */
export function readingsOf(measurements: Measurements): Readings {
  return { ...applied(measurements.imports)(measurements.edits), zone: zoneOf(measurements) };
}

const takesRowsOut = ({ kind }: Edit): boolean => kind === 'remove' || kind === 'trim' || kind === 'exclude';

/** Whether the raw readings hold rows that the analyst has taken out. */
export const holdsRemoved = ({ edits }: Pick<Measurements, 'edits'>): boolean => edits.some(takesRowsOut);

/** A tag's list of words would still hold those of the rows that are gone. */
function withWordsInUse<Table extends StationTable | TraceTable>(table: Table): Table {
  const tags = mapValues(table.tags, ({ words, index }) => {
    const used = [...new Set(index).add(0)].toSorted((a, b) => a - b);
    const numbers = new Map(used.map((word, at) => [word, at]));
    return { words: used.map((word) => words[word]), index: index.map((word) => numbers.get(word)!) };
  });
  return { ...table, tags };
}

/** The same readings with no trace of what was taken out, as for passing on. Their imports become one. */
export function withoutRemoved<Whole extends Measurements & { name: string }>(study: Whole): Whole {
  if (!holdsRemoved(study)) return study;
  const { stations, traces } = keptTables(study.imports, study.edits);
  const tables = { stations: withWordsInUse(stations), traces: withWordsInUse(traces) };
  const held = new Set([...tables.stations.sites, ...tables.traces.traces].map(({ id }) => id));
  const edits = study.edits.flatMap((edit): Edit[] => {
    if (edit.kind === 'assign' || edit.kind === 'person')
      return [{ ...edit, traces: edit.traces.filter((id) => held.has(id)) }];
    return takesRowsOut(edit) || (edit.kind === 'keep' && edit.owner && !held.has(edit.owner)) ? [] : [edit];
  });
  const whole = importOf(study.name, tables);
  for (const { id, name, ...survey } of keptSurveys(study.imports, study.edits))
    whole.files.push({ id, name, survey });
  return { ...study, imports: [whole], edits };
}
