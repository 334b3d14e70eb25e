import type { ExpandedTags } from 'exifreader';
import type { Position } from '../../core/geo';
import type { PhotoStamp } from '../../core/lifelog';
import { fromWallClock, HOUR, isoTime, MINUTE, SECOND } from '../../core/time';

/** As EXIF writes a time, and as cameras put one in a file's name. */
const CLOCK =
  /(?<!\d)((?:19|20)\d\d)[-:_]?(\d\d)[-:_]?(\d\d)(?:[ T_-]| at )?(\d\d)[-:_.]?(\d\d)(?:[-:_.]?(\d\d))?/;
/** Pixel phones name their photos in UTC. */
const PIXEL_NAME = /^PXL_\d{8}_\d{6}(\d{3})/i;
const OFFSET = /^([+-])(\d\d):(\d\d)$/;

function wallTimeIn(written = ''): number | undefined {
  const [, year, month, day, hour, minute, second = '00'] = CLOCK.exec(written) ?? [];
  if (!year) return undefined;
  return Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}Z`) || undefined;
}

/** Some cameras write zeros while they have no fix. */
function positionIn({ gps }: ExpandedTags): Position | undefined {
  const [lat, lon] = [gps?.Latitude ?? NaN, gps?.Longitude ?? NaN];
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat || lon) ? { lat, lon } : undefined;
}

async function tagsIn(file: Blob): Promise<ExpandedTags> {
  const { load } = await import('exifreader');
  try {
    return load(await file.arrayBuffer(), { expanded: true, includeTags: { exif: true, gps: true } });
  } catch {
    // Damaged metadata does not spoil a picture.
    return {};
  }
}

/** From a photo's EXIF, or failing that from its name. A clock that names no zone takes that of the position. */
export async function readPhotoStamp(file: Blob, name: string): Promise<PhotoStamp> {
  const tags = await tagsIn(file);
  const { exif } = tags;
  const position = positionIn(tags);
  const place = position && { position };
  const fileName = name.split('/').at(-1)!;
  const [, sign, hours, minutes] =
    OFFSET.exec((exif?.OffsetTimeOriginal ?? exif?.OffsetTime)?.description ?? '') ?? [];
  const taken = [exif?.DateTimeOriginal, exif?.DateTimeDigitized]
    .map((tag) => wallTimeIn(tag?.description))
    .find(Boolean);
  const [named, milliseconds] = [wallTimeIn(fileName), PIXEL_NAME.exec(fileName)?.[1]];
  if (named && milliseconds && !(taken && sign)) return { ...place, time: named + Number(milliseconds) };
  // The plain DateTime is when the file was last edited, so even the name is better evidence.
  const clock = taken ?? named ?? wallTimeIn(exif?.DateTime?.description);
  if (clock === undefined) return { ...place };

  const wallTime =
    clock + Math.round(SECOND * (Number(`0.${exif?.SubSecTimeOriginal?.description.trim()}`) || 0));
  if (sign)
    return {
      ...place,
      time: wallTime - Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE),
    };
  if (!position) return { wallTime };
  const { default: zoneAt } = await import('@photostructure/tz-lookup');
  return { position, time: fromWallClock(wallTime, zoneAt(position.lat, position.lon)) };
}

/** NaN where the photo does not say. */
export function timeOfPhoto({ time, wallTime }: PhotoStamp, zone: string): number {
  return time ?? (wallTime === undefined ? NaN : fromWallClock(wallTime, zone));
}

/** A time for a table. Where the zone is unknown, it is the camera's clock as it stood, with no Z. */
export function timeCell({ time, unzoned }: { time: number; unzoned?: boolean }): string {
  return Number.isNaN(time) ? '' : isoTime(time).slice(0, unzoned ? -1 : undefined);
}

/** Photos without a time come last, in the order given. */
export function inTimeOrder<Timed extends { time: number }>(photos: readonly Timed[]): Timed[] {
  const key = ({ time }: Timed): number => (Number.isNaN(time) ? Number.MAX_VALUE : time);
  return photos.toSorted((a, b) => key(a) - key(b));
}
