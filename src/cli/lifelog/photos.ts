import { messages, note } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import { zoneNamed } from '../../formats/zones';
import { measurePhotos, type MeasuredPhoto } from '../../lifelog';
import type { RgbImage } from '../../vision/image';
import { decodeImage, listPhotos, type PhotoFile } from '../images';
import { printNotes } from '../output';

export const photoFolderText = messages('photos', {
  none: { en: '{folder} holds no photos.', ja: '{folder} に写真がありません。' },
  noneRead: { en: 'No photo could be read. {first}', ja: '読み取れる写真がありません。{first}' },
  skipped: { en: 'Skipped: {reason}', ja: 'スキップしました: {reason}' },
  missing: { en: '{name} is not in the folder of photos.', ja: '{name} は写真のフォルダーにありません。' },
  untimed: {
    en: '{count, plural, one {# photo has no time, and comes} other {# photos have no time, and come}} last, in the order of their names.',
    ja: '撮影時刻のない写真 {count, number} 枚は、名前の順で最後に並べました。',
  },
  events: {
    en: 'Photos: {frames, number}. Eigenvalues above the noise bound of {bound}: {deviating}. Events: {events}.',
    ja: '写真 {frames, number} 枚、ノイズの上限 {bound} を超える固有値 {deviating} 個、イベント {events} 件。',
  },
});

export const COMPUTER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export async function photosIn(folder: string): Promise<PhotoFile[]> {
  const files = await listPhotos(folder);
  if (!files.length) throw new Problem(photoFolderText.none, { folder });
  return files;
}

interface Reading<Measures> {
  measure: (image: RgbImage) => Measures;
  zone?: string;
  progress: Progress;
}

/** A photo that cannot be read is named and skipped. */
export async function readPhotos<Measures>(
  files: readonly PhotoFile[],
  { measure, zone, progress }: Reading<Measures>,
): Promise<MeasuredPhoto<Measures>[]> {
  const clocks = zone ? zoneNamed(zone) : COMPUTER_ZONE;
  const { results, skipped } = await measurePhotos(
    files,
    { decode: decodeImage, measure, zone: clocks },
    progress,
  );
  if (skipped.length && !results.length) throw new Problem(photoFolderText.noneRead, { first: skipped[0] });
  printNotes(skipped.map((reason) => note(photoFolderText.skipped, { reason })));
  return results;
}
