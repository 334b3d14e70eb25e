import { rounded } from '../../core/csv';
import type { LonLat } from '../../core/geo';

/** Markup becomes text, and control characters, which XML cannot hold, are dropped. */
const escaped = (words: string): string =>
  words.replaceAll(/\p{Cc}/gu, '').replaceAll(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const at = ([lon, lat]: LonLat): string => `lat="${rounded(lat, 6)}" lon="${rounded(lon, 6)}"`;

interface Course {
  name: string;
  description: string;
  line: readonly LonLat[];
  turns: readonly { at: LonLat; words: string }[];
}

/** GPX 1.1: a track, which watches and phone apps follow as it is, and a waypoint for each turn. */
export function gpxOf({ name, description, line, turns }: Course): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="Kazemichi" xmlns="http://www.topografix.com/GPX/1/1">',
    ...turns.map((turn) => `<wpt ${at(turn.at)}><name>${escaped(turn.words)}</name></wpt>`),
    `<trk><name>${escaped(name)}</name><desc>${escaped(description)}</desc><trkseg>`,
    ...line.map((point) => `<trkpt ${at(point)}/>`),
    '</trkseg></trk>',
    '</gpx>',
    '',
  ].join('\n');
}
