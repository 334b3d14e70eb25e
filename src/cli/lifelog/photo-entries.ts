import { note } from '../../core/messages';
import type { StationTable, TraceTable } from '../../core/readings';
import type { ColumnOptions } from '../../formats/columns';
import type { Sighting } from '../../lifelog/photos/evidence';
import { hazeOf } from '../../lifelog/photos/haze-cues';
import { locate, type Whereabouts } from '../../lifelog/photos/locate';
import { finderByName } from '../../lifelog/photos/names';
import { tagsOf } from '../../lifelog/photos/tags';
import type { PhotoFile } from '../images';
import { readColumns } from '../input';
import { printNotes, printProgress } from '../output';
import { photoText, readPhotos } from './photos';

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
  files: PhotoFile[];
  zone: string;
  traces: TraceTable;
  stations?: StationTable;
}

/** One for each entry; undefined where the photo is missing or unreadable, which is said on standard error. */
export async function sightingsOf(
  entries: readonly PhotoEntry[],
  { files, zone, traces, stations }: Sources,
): Promise<((Sighting & Whereabouts) | undefined)[]> {
  const fileNamed = finderByName(files);
  const wanted = entries.map(({ name }) => fileNamed(name));
  const missing = new Set(entries.filter((_, row) => !wanted[row]).map(({ name }) => name));
  printNotes([...missing].map((name) => note(photoText.missing, { name })));
  const distinct = [...new Set(wanted)].filter((file) => file !== undefined);
  const read = await readPhotos(distinct, { measure: hazeOf, zone, progress: printProgress });
  const photos = new Map(read.map((photo) => [photo.name, photo]));

  const sightings = entries.map(({ lat = NaN, lon = NaN, pm25 = NaN, words, ...entry }, row) => {
    const photo = photos.get(wanted[row]?.name ?? '');
    if (!photo) return undefined;
    const time = entry.time || photo.time;
    const found = locate(traces, time, Number.isNaN(lat + lon) ? photo.position : { lat, lon });
    return {
      ...found,
      time,
      haze: photo.measured,
      tags: tagsOf({ note: words }),
      pm25: pm25 >= 0 ? pm25 : found.pm25,
    };
  });
  if (!stations) return sightings;
  const { stationBeliefs } = await import('../../lifelog/photos/stations');
  const beliefs = stationBeliefs(
    sightings.map((own) => own ?? { time: NaN }),
    stations,
  );
  return sightings.map((own, row) => own && { ...own, stations: beliefs[row] });
}
