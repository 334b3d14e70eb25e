// NMEA 0183, as a GPS receiver logs it. RMC sentences give the fixes, and GGA their altitude.
import { note } from '../../core/messages';
import type { Progress } from '../../core/progress';
import { wholeText, type TextFile } from '../decode';
import type { Sheet } from '../table/sheet';
import { text } from '../text';
import { TrackWriter } from './tracks';

const SENTENCE = /\$(\w\w(RMC|GGA),[^*$\r\n]*)(?:\*([\da-f]{2}))?/gi;

function checksumOf(body: string): number {
  let sum = 0;
  for (let at = 0; at < body.length; at++) sum ^= body.charCodeAt(at);
  return sum;
}

/** From dddmm.mmmm and a hemisphere. */
function degrees(written: string, side: string): number {
  const size = Math.floor(Number(written) / 100) + (Number(written) % 100) / 60;
  return Number((/[SW]/i.test(side) ? -size : size).toFixed(8));
}

export async function read(file: TextFile, progress: Progress): Promise<Sheet[]> {
  const fixes: string[][] = [];
  const altitudes = new Map<string, string>();
  const track = new TrackWriter(file.source.name);
  const leftOut = { damaged: 0, unfixed: 0 };
  // A fix waits for the next, since its GGA may come before it or after.
  const write = (): void => {
    const [, clock, , lat, north, lon, east, knots, , date] = fixes.shift()!;
    const [day, month, year] = date.match(/\d\d/g)!;
    track.add({
      time: `${Number(year) < 80 ? 20 : 19}${year}-${month}-${day}T${clock.replace(/^(..)(..)/, '$1:$2:')}Z`,
      lat: degrees(lat, north),
      lon: degrees(lon, east),
      altitude: altitudes.get(clock),
      'speed (kn)': knots,
    });
    altitudes.delete(clock);
  };
  for (const [, body, type, checksum] of (await wholeText(file, progress)).matchAll(SENTENCE)) {
    const cells = body.split(',');
    if (cells.length < 11 || (checksum && parseInt(checksum, 16) !== checksumOf(body))) leftOut.damaged++;
    else if (type.toUpperCase() === 'GGA') altitudes.set(cells[1], cells[9]);
    else if (cells[2] !== 'A' || !/^\d{6}$/.test(cells[9])) leftOut.unfixed++;
    else if (fixes.push(cells) > 1) write();
  }
  if (fixes.length) write();
  const notes = Object.entries({ damagedSentences: leftOut.damaged, noFix: leftOut.unfixed }).flatMap(
    ([why, count]) => (count ? note(text[why as 'noFix'], { file: file.source.name, count }) : []),
  );
  return [{ ...track.sheet('NMEA'), notes }];
}
