import Papa from 'papaparse';
import { seededRandom } from '../../src/core/random';
import { importFiles } from '../../src/formats/import';
import { peakMegabytes, timed, type Benchmark } from '../row';

const ROWS_PER_WALK = 1000;

/** Walks with a reading every 5 s, as the plain trace table. */
function walks(rows: number): Buffer {
  const { uniform: random } = seededRandom(1);
  const pieces = [Buffer.from('time,trace,lat,lon,pm25,no2,o3,temperature,humidity\n')];
  for (let walk = 0; walk < rows / ROWS_PER_WALK; walk++) {
    let [lat, lon, lines] = [35.68, 139.76, ''];
    for (let step = 0; step < ROWS_PER_WALK; step++) {
      const time = new Date(Date.UTC(2019, 2, 1, 2 * walk, 0, 5 * step)).toISOString().slice(0, 19);
      lat += (random() - 0.4) * 1e-4;
      lon += (random() - 0.4) * 1e-4;
      const values = [15, 20, 35, 12, 55].map((level) =>
        random() < 0.02 ? '' : (level + 8 * random()).toFixed(1),
      );
      lines += `${time}+09:00,walk-${walk},${lat.toFixed(6)},${lon.toFixed(6)},${values.join()}\n`;
    }
    pieces.push(Buffer.from(lines));
  }
  return Buffer.concat(pieces);
}

/** The usual way to the same columns. Its typing is off for the time, which `Date.parse` then reads once. */
function withPapa(bytes: Buffer): number {
  const { data } = Papa.parse<Record<string, string | number | null>>(bytes.toString(), {
    header: true,
    skipEmptyLines: true,
    dynamicTyping: (column) => column !== 'time',
  });
  const time = new Float64Array(data.length);
  for (let row = 0; row < data.length; row++) time[row] = Date.parse(data[row].time as string);
  for (const name of ['lat', 'lon', 'pm25', 'no2', 'o3', 'temperature', 'humidity']) {
    const column = new Float64Array(data.length);
    for (let row = 0; row < data.length; row++) column[row] = (data[row][name] as number | null) ?? NaN;
  }
  return time.length;
}

async function ours(data: Buffer, rows: number): Promise<number> {
  const [ms, { traces }] = await timed(() => importFiles([{ name: 'walks.csv', data }]));
  if (traces.time.length !== rows) throw new Error(`${traces.time.length} of ${rows} rows were read`);
  return ms;
}

const benchmark: Benchmark = async () => {
  const [tenth, million] = [walks(1e5), walks(1e6)];
  // Both sides are loaded and compiled before they are timed.
  await ours(tenth, 1e5);
  withPapa(tenth);
  const tenthMs = await ours(tenth, 1e5);
  const millionMs = await ours(million, 1e6);
  const megabytes = peakMegabytes();
  const [peerMs] = await timed(() => withPapa(million));
  const scaling = (millionMs / tenthMs).toFixed(1);
  return [
    {
      name: 'import',
      ours_ms: millionMs,
      peer: 'papaparse with dynamic typing, and Date.parse',
      peer_ms: peerMs,
      detail: `1,000,000 rows, ${Math.round(million.length / 1e6)} MB, flagging included; ${scaling} times as long as 100,000; peak ${megabytes} MB`,
    },
  ];
};

export default benchmark;
