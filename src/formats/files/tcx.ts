import type { Sheet } from '../table/sheet';
import { trackSheet, type Fix } from './tracks';
import { elementsNamed, leavesOf, parseXml, type XmlElement } from './xml';

function fixOf(point: XmlElement): Fix {
  const leaves = leavesOf(point);
  return {
    time: leaves.Time,
    lat: leaves.LatitudeDegrees,
    lon: leaves.LongitudeDegrees,
    altitude: leaves.AltitudeMeters,
    speed: leaves.Speed,
    // The only <Value> in a point is that of <HeartRateBpm>.
    heart_rate: leaves.Value,
    cadence: leaves.Cadence ?? leaves.RunCadence,
  };
}

export function read(name: string, content: string): Sheet[] {
  const tcx = parseXml(name, content);
  const outings = ['Activity', 'Course'].flatMap((tag) => elementsNamed(tcx, tag));
  const tracks = outings.map((outing) => ({ fixes: elementsNamed(outing, 'Trackpoint').map(fixOf) }));
  return [trackSheet(name, 'TCX', tracks)];
}
