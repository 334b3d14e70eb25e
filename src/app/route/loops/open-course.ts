import { metresAlong, type LonLat } from '../../../core/geo';
import { Problem } from '../../../core/problem';
import { outlineOf } from '../../../routing';
import { setParam } from '../../state/params';
import { detailParam, wayParam } from '../params';
import { courseNameParam, courseParam } from './params';
import { loopText as text } from './text';

const LIMITS = { kilometres: 100, megabytes: 20 };

/** A planned course has no times, and is no trace. Where a file has both, its track is finer than its route. */
function lineIn(gpx: string): LonLat[] {
  const document = new DOMParser().parseFromString(gpx, 'application/xml');
  if (document.querySelector('parsererror')) return [];
  const [track, route] = ['trkpt', 'rtept'].map((name) =>
    Array.from(
      document.querySelectorAll(name),
      (point) => ['lon', 'lat'].map((axis) => Number.parseFloat(point.getAttribute(axis) ?? '')) as LonLat,
      // Watches write 0, 0 until they have a fix.
    ).filter(([lon, lat]) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90 && (lon || lat)),
  );
  return track.length > 1 ? track : route;
}

/** Puts the outline of a GPX file into the link, and opens its best hour. */
export async function openCourse(file: File): Promise<void> {
  const tooLarge = new Problem(text.tooLarge, { file: file.name, ...LIMITS });
  if (file.size > LIMITS.megabytes * 1e6) throw tooLarge;
  const line = lineIn(await file.text());
  const outline = line.length ? outlineOf(line) : [];
  const metres = metresAlong(outline).at(-1);
  if (!metres) throw new Problem(text.noCourse, { file: file.name });
  if (metres > 1000 * LIMITS.kilometres) throw tooLarge;
  setParam(courseParam, outline);
  setParam(courseNameParam, file.name.replace(/\.gpx$/i, ''));
  setParam(wayParam, undefined);
  setParam(detailParam, 'when');
}
