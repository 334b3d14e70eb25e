import { index } from 'd3';
import { note } from '../../core/messages';
import type { StationTable, TraceTable } from '../../core/readings';
import type { ColumnOptions } from '../../formats';
import {
  finderByName,
  isReading,
  MOST_READING,
  observePhotos,
  tagsOf,
  type PhotoObservation,
} from '../../lifelog';
import { readColumns } from '../input';
import { printNotes, printProgress } from '../output';
import { photoFolderText, readPhotos, type GivenPhoto } from './photos';

/** What a row of a table says of a photo. NaN is an empty cell. */
export interface PhotoEntry {
  name: string;
  time?: number;
  lat?: number;
  lon?: number;
  pm25?: number;
  words?: string;
}

const COLUMNS = {
  file: 'text',
  time: 'time?',
  lat: 'number?',
  lon: 'number?',
  tags: 'text?',
  note: 'text?',
} as const;

export async function readEntries(
  path: string,
  options: ColumnOptions & { readings?: boolean },
): Promise<PhotoEntry[]> {
  const { columns, notes } = await readColumns(path, { ...COLUMNS, pm25: 'number?' }, options);
  // A reading may be missing here and there, but a table to learn from must have the column.
  if (options.readings && !columns.pm25) await readColumns(path, { file: 'text', pm25: 'number' }, options);
  printNotes(notes);
  const count = columns.pm25?.filter((pm25) => !Number.isNaN(pm25) && !isReading(pm25)).length;
  if (count) printNotes([note(photoFolderText.notReadings, { file: path, count, most: MOST_READING })]);
  return columns.file.map((name, row) => ({
    name,
    time: columns.time?.[row],
    lat: columns.lat?.[row],
    lon: columns.lon?.[row],
    pm25: columns.pm25?.[row],
    words: [columns.tags?.[row], columns.note?.[row]].join(),
  }));
}

interface Sources {
  files: GivenPhoto[];
  zone?: string;
  traces: TraceTable;
  stations?: StationTable;
}

/** One for each entry; undefined where the photo is missing or unreadable, which is said on standard error. */
export async function observeEntries(
  entries: readonly PhotoEntry[],
  { files, zone, traces, stations }: Sources,
): Promise<(PhotoObservation | undefined)[]> {
  const fileNamed = finderByName(files);
  const wanted = entries.map(({ name }) => fileNamed(name));
  const missing = new Set(entries.filter((_, row) => !wanted[row]).map(({ name }) => name));
  printNotes([...missing].map((name) => note(photoFolderText.missing, { name })));
  const distinct = [...new Set(wanted)].filter((file) => file !== undefined);
  const read = await readPhotos(distinct, { measure: 'hazeOf', zone, progress: printProgress });
  const photos = new Map(read.map((photo) => [photo.name, photo]));

  const described = entries.flatMap(({ lat = NaN, lon = NaN, pm25 = NaN, time, words }, row) => {
    const photo = photos.get(wanted[row]?.name ?? '');
    if (!photo) return [];
    const position = Number.isNaN(lat + lon) ? photo.position : { lat, lon };
    return {
      row,
      time: time || photo.time,
      unzoned: !time && photo.unzoned,
      position,
      pm25: isReading(pm25) ? pm25 : (photo.label?.pm25 ?? NaN),
      haze: photo.measured,
      tags: tagsOf({ tags: photo.label?.tags, note: [photo.label?.note, words].join() }),
    };
  });
  const unzoned = described.filter((photo) => photo.unzoned).length;
  if (unzoned) printNotes([note(photoFolderText.unzoned, { count: unzoned })]);
  const observed = index(await observePhotos(described, { traces, stations }), ({ row }) => row);
  return entries.map((_, row) => observed.get(row));
}
