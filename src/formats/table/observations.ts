import { note, type Note } from '../../core/messages';
import type { Progress } from '../../core/progress';
import type { Station } from '../../core/readings';
import type { Corrections } from '../corrections';
import { text } from '../text';
import { zoneNamed } from '../zones';
import { stationsIn, tracesIn, type Batch } from './batch';
import { contentReader } from './contents';
import { samplesOf, titleFact, type Table } from './header';
import { checkPosition, type Layout } from './layout';
import { kindOf } from './movement';
import { sensorColumn } from './owners';
import { positionReader } from './positions';
import type { Question } from './questions';
import { faultNotes, readRows } from './rows';
import { TimeReader } from './times';
import { isKey } from './vocabulary';

interface TableRead {
  /** Absent for a list of stations, which has no times. */
  batch?: Batch;
  list?: Station[];
  length: number;
  notes: Note[];
  questions: Question[];
}

function columnsLeftOut(table: Table, { columns }: Layout): Note[] {
  const names = columns.flatMap(({ role, heading, corrected }, at) =>
    role === 'ignore' && heading && !corrected && samplesOf(table, at).length ? heading : [],
  );
  return names.length ? [note(text.columnsLeftOut, { file: table.sheet.name, names: names.join(', ') })] : [];
}

/** Reads a laid-out table as readings or as a list of stations. It fills in the layout's units as they are taken. */
export async function readTable(
  table: Table,
  layout: Layout,
  corrections: Corrections,
  progress: Progress,
): Promise<TableRead> {
  const { name: file, conventions = {} } = table.sheet;
  checkPosition(table, layout);
  const time = layout.time && new TimeReader(file, layout.time);
  const positions = positionReader(table, layout);
  const contents = contentReader(table, layout, corrections);
  const cells = [...positions.cells, ...contents.cells];
  const { length, faults } = await readRows(table, { time, cells }, progress);
  const notes = [...(table.sheet.notes ?? []), ...faultNotes(faults, cells, length)];
  const { values, units, keys, tags, questions, notes: taken } = contents.finish(length);

  const times = time?.finish(length, corrections.dateOrder, corrections.fallback?.dateOrder);
  const placed = { time: times?.time ?? new Float64Array(), ...positions.finish(length) };
  if (!time || !times) return { list: stationsIn(file, keys, placed).sites, length, notes, questions: [] };
  notes.push(...taken, ...columnsLeftOut(table, layout));

  const sensors =
    keys.trace || keys.station || keys.device || keys.person
      ? undefined
      : sensorColumn(placed, values, { ...tags, ...(keys.name && { name: keys.name }) });
  if (sensors && sensors.words !== keys.name)
    notes.push(note(text.sensorsTold, { file, column: sensors.name }));
  if (sensors) {
    keys.device = sensors.words;
    for (const held of [values, units, tags]) delete held[sensors.name];
  }
  const asked = layout.columns.map(({ role }) => role);
  const kind =
    corrections.kind ?? conventions.kind ?? kindOf(keys, placed, [...Object.keys(values), ...asked]);
  const serial = titleFact(table, 'serial number', 'device id', 'instrument id');
  const found = kind === 'stations' ? stationsIn(file, keys, placed) : tracesIn(file, keys, length, serial);
  for (const { role, label } of layout.columns) {
    const words = isKey(role) && !found.used.includes(role) && keys[role];
    if (words) tags[label] = words;
  }
  const zone = corrections.zone ?? layout.time?.zone ?? conventions.zone;
  const rows = { series: found.series, time: times.time, values, tags };
  const common = {
    file,
    units,
    local: times.local,
    zone: zone && zoneNamed(zone),
    fallbackZone: corrections.fallback?.zone,
    standardTime: layout.time?.standardTime,
  };
  if ('traces' in found) {
    const { channelSpread, fixed } = conventions;
    if (fixed) for (const trace of found.traces) trace.named = true;
    const batch: Batch = {
      ...common,
      kind: 'traces',
      rows: { ...rows, ...placed },
      traces: found.traces,
      channelSpread,
      origin: table.sheet.origin ?? Symbol(file),
    };
    return { batch, length, notes, questions };
  }
  const hourEnding =
    corrections.hourEnding ?? conventions.hourEnding ?? layout.time?.hourEnding ?? time.countsHoursFromOne;
  const batch: Batch = {
    ...common,
    kind: 'stations',
    rows,
    sites: found.sites,
    kindUnsaid: !keys.kind,
    hourEnding,
  };
  return { batch, length, notes: [...notes, ...found.notes], questions };
}
