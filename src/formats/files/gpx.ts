import type { Progress } from '../../core/progress';
import type { TextFile } from '../decode';
import type { Sheet } from '../table/sheet';
import { TrackWriter, type Fix } from './tracks';
import { childText, leavesOf, streamXml, type XmlElement } from './xml';

const RENAMED = Object.entries({
  hr: 'heart_rate',
  cad: 'cadence',
  name: 'label',
  atemp: 'temperature (°C)',
});

/** A point's extensions, such as a sensor's readings, become columns. */
function fixOf(point: XmlElement): Fix {
  const fix: Fix = Object.assign(leavesOf(point), { lat: point.attributes.lat, lon: point.attributes.lon });
  for (const [tag, heading] of RENAMED) if (tag in fix) [fix[heading], fix[tag]] = [fix[tag], undefined];
  return fix;
}

export async function read(file: TextFile, progress: Progress): Promise<Sheet[]> {
  const [tracks, loose] = [new TrackWriter(file.source.name), new TrackWriter(file.source.name)];
  const takeLoose = (point: XmlElement): void => loose.add(fixOf(point));
  await streamXml(
    file,
    {
      trkpt(point, open) {
        const track = open.findLast(({ name }) => name === 'trk');
        tracks.add(fixOf(point), track && childText(track, 'name'));
      },
      trk: () => tracks.end(),
      rtept: takeLoose,
      wpt: takeLoose,
    },
    progress,
  );
  // Beside a track, waypoints are landmarks. Alone, they are how some loggers write their fixes.
  return [(tracks.count ? tracks : loose).sheet('GPX')];
}
