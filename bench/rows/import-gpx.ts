import { importFiles } from '../../src/formats/import';
import { peakMegabytes, timed, type Benchmark } from '../row';

const [PIECES, POINTS] = [940, 1000];

function point(at: number): string {
  const [lat, lon] = [35 + at / 1e6, 139 + Math.sin(at / 1000) / 100].map((degrees) => degrees.toFixed(7));
  const time = new Date(17e11 + 1000 * at).toISOString().slice(0, 19);
  return `<trkpt lat="${lat}" lon="${lon}"><ele>${(100 + (at % 500) / 10).toFixed(1)}</ele><time>${time}Z</time></trkpt>\n`;
}

const benchmark: Benchmark = async () => {
  const piece = (first: number): Blob =>
    new Blob([Array.from({ length: POINTS }, (_, at) => point(first * POINTS + at)).join('')]);
  const data = new Blob([
    '<gpx><trk><trkseg>',
    ...Array.from({ length: PIECES }, (_, at) => piece(at)),
    '</trkseg></trk></gpx>',
  ]);
  const [ms, { traces }] = await timed(() => importFiles([{ name: 'long.gpx', data }]));
  if (traces.time.length !== PIECES * POINTS) throw new Error(`${traces.time.length} points were read`);
  const detail = `${Math.round(data.size / 1e6)} MB, ${traces.time.length} points; peak ${peakMegabytes()} MB with the file in memory`;
  return [{ name: 'import-gpx', ours_ms: ms, peer: null, peer_ms: null, detail }];
};

export default benchmark;
