import type { Sheet } from '../table/sheet';
import { trackSheet, type Fix } from './tracks';
import { childText, elementsNamed, leavesOf, parseXml, type XmlElement } from './xml';

/** A point's extensions, such as a sensor's readings, become columns. */
function fixOf(point: XmlElement): Fix {
  const { hr, cad, name, ...others } = leavesOf(point);
  const { lat, lon } = point.attributes;
  return { ...others, lat, lon, heart_rate: hr, cadence: cad, label: name };
}

export function read(name: string, content: string): Sheet[] {
  const gpx = parseXml(name, content);
  const tracks = elementsNamed(gpx, 'trk').map((track) => ({
    name: childText(track, 'name'),
    fixes: elementsNamed(track, 'trkpt').map(fixOf),
  }));
  // Beside a track, waypoints are landmarks. Alone, they are how some loggers write their fixes.
  const loose = tracks.length
    ? []
    : [{ fixes: ['rtept', 'wpt'].flatMap((tag) => elementsNamed(gpx, tag).map(fixOf)) }];
  return [trackSheet(name, 'GPX', [...tracks, ...loose])];
}
