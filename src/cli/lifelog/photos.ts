import type { Photo, PhotoLabel } from '../../core/lifelog';
import { messages, note } from '../../core/messages';
import { freeId } from '../../core/names';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { zoneNamed } from '../../formats';
import { AlbumAnalyser, hazeOf, lookOf, measurePhotos, timeOfPhoto, type MeasuredPhoto } from '../../lifelog';
import { decodeImage, listPhotos, type PhotoFile } from '../images';
import { printNotes } from '../output';
import { lacking, studyAt } from '../study';

export const photoFolderText = messages('photos', {
  none: { en: '{folder} holds no photos.', ja: '{folder} に写真がありません。' },
  noneRead: { en: 'No photo could be read. {first}', ja: '読み取れる写真がありません。{first}' },
  skipped: { en: 'Skipped: {reason}', ja: 'スキップしました: {reason}' },
  missing: { en: '{name} is not among the photos.', ja: '{name} は指定された写真の中にありません。' },
  untimed: {
    en: '{count, plural, one {# photo has no time, and comes} other {# photos have no time, and come}} last, in the order of their names.',
    ja: '撮影時刻のない写真 {count, number} 枚は、名前の順で最後に並べました。',
  },
  unzoned: {
    en: '{count, plural, one {The clock of # photo names} other {The clocks of # photos name}} no zone, so times are given as the camera had them, without a Z. Add --zone for UTC.',
    ja: '写真 {count, number} 枚の時刻にタイムゾーンがないため、カメラの時計のまま Z を付けずに出力します。UTC にするには --zone を指定してください。',
  },
  notReadings: {
    en: '{file}: {count, plural, one {# reading is} other {# readings are}} outside 0 to {most, number} µg/m³, and left out.',
    ja: '{file}: 0〜{most, number} µg/m³ の範囲外の測定値 {count, number} 件を除きました。',
  },
  events: {
    en: 'Photos: {frames, number}. Eigenvalues above the noise bound of {bound}: {deviating}. Events: {events}.',
    ja: '写真 {frames, number} 枚、ノイズの上限 {bound} を超える固有値 {deviating} 個、イベント {events} 件。',
  },
});

/** A study's photo, which has been measured already, under a name that no other has. */
interface StudyPhoto {
  name: string;
  photo: Photo;
  label?: PhotoLabel;
}

export type GivenPhoto = PhotoFile | StudyPhoto;

/** The photos of a folder or of an exported study. */
export async function photosIn(path: string): Promise<GivenPhoto[]> {
  const lifelog = (await studyAt(path))?.lifelog;
  if (!lifelog) {
    const files = await listPhotos(path);
    if (!files.length) throw new Problem(photoFolderText.none, { folder: path });
    return files;
  }
  if (!lifelog.photos.length) throw lacking(path, 'photos');
  const taken = new Set<string>();
  return lifelog.photos.map((photo) => {
    const name = freeId(photo.name, (other) => taken.has(other));
    taken.add(name);
    return { name, photo, label: lifelog.labels[photo.id] };
  });
}

const MEASURES = { lookOf, hazeOf };
type EitherMeasure = keyof typeof MEASURES;

interface Reading<Name> {
  measure: Name;
  zone?: string;
  progress: Progress;
}

export type ReadPhoto<Name extends EitherMeasure> = MeasuredPhoto<ReturnType<(typeof MEASURES)[Name]>> & {
  /** What the user has said about it in a study. */
  label?: PhotoLabel;
};

async function readStudyPhotos(
  photos: readonly StudyPhoto[],
  { measure, zone, progress }: Reading<EitherMeasure>,
): Promise<ReadPhoto<EitherMeasure>[]> {
  const { drawScene } = await import('../../demo');
  const analyser = new AlbumAnalyser({ decode: decodeImage, draw: drawScene });
  return photos.map(({ name, photo, label }, at) => {
    progress((at + 1) / photos.length);
    const position = label?.position ?? photo.position;
    return {
      name,
      label,
      position,
      time: timeOfPhoto(photo, zone ?? 'UTC'),
      measured: analyser[measure](photo),
    };
  });
}

async function readPhotoFiles(
  files: readonly PhotoFile[],
  { measure, zone, progress }: Reading<EitherMeasure>,
): Promise<ReadPhoto<EitherMeasure>[]> {
  const { results, skipped } = await measurePhotos<Uint8Array | Float32Array>(
    files,
    { decode: decodeImage, measure: MEASURES[measure], zone },
    progress,
  );
  if (skipped.length && !results.length) throw new Problem(photoFolderText.noneRead, { first: skipped[0] });
  printNotes(skipped.map((reason) => note(photoFolderText.skipped, { reason })));
  return results;
}

/** A photo that cannot be read is named and skipped. */
export async function readPhotos<Name extends EitherMeasure>(
  given: readonly GivenPhoto[],
  { zone, ...reading }: Reading<Name>,
): Promise<ReadPhoto<Name>[]> {
  const how = { ...reading, zone: zone && zoneNamed(zone) };
  const read = given.every((one) => 'file' in one)
    ? await readPhotoFiles(given, how)
    : await readStudyPhotos(
        given.filter((one) => 'photo' in one),
        how,
      );
  return read as ReadPhoto<Name>[];
}
