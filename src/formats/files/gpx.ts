import type { Sheet } from '../table/sheet';
import { trackSheet, type Fix } from './tracks';
import { elementsNamed, leavesOf, parseXml } from './xml';

/** A point's extensions, such as a sensor's readings, become columns. */
function fixOf(point: Element): Fix {
  const { hr, cad, name, ...others } = leavesOf(point);
  const [lat, lon] = [point.getAttribute('lat'), point.getAttribute('lon')];
  return { ...others, lat, lon, heart_rate: hr, cadence: cad, label: name };
}

export function read(name: string, content: string): Sheet[] {
  const gpx = parseXml(content);
  const tracks = elementsNamed(gpx, 'trk').map((track) => ({
    name: elementsNamed(track, 'name').find((label) => label.parentNode === track)?.textContent,
    fixes: elementsNamed(track, 'trkpt').map(fixOf),
  }));
  // Beside a track, waypoints are landmarks. Alone, they are how some loggers write their fixes.
  const loose = tracks.length
    ? []
    : [{ fixes: ['rtept', 'wpt'].flatMap((tag) => elementsNamed(gpx, tag).map(fixOf)) }];
  return [trackSheet(name, 'GPX', [...tracks, ...loose])];
}
