import type { Progress } from '../../core/progress';
import type { TextFile } from '../decode';
import type { Sheet } from '../table/sheet';
import { TrackWriter, type Fix } from './tracks';
import { leavesOf, streamXml, type XmlElement } from './xml';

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

export async function read(file: TextFile, progress: Progress): Promise<Sheet[]> {
  const tracks = new TrackWriter(file.source.name);
  const end = (): void => tracks.end();
  await streamXml(
    file,
    { Trackpoint: (point) => tracks.add(fixOf(point)), Activity: end, Course: end },
    progress,
  );
  return [tracks.sheet('TCX')];
}
