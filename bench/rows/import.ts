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

/**
 * The quickest of papaparse's ways to the same columns: row by row, with no header objects and no typing of its own.
 * Whole results, chunks and its `fastMode`, which splits every line, all take about twice as long.
 */
function withPapa(bytes: Buffer, rows: number): void {
  const [time, ...numbers] = Array.from({ length: 8 }, () => new Float64Array(rows + 1));
  const [trace, traces] = [new Uint32Array(rows + 1), new Map<string, number>()];
  let row = -1;
  Papa.parse<string[]>(bytes.toString(), {
    delimiter: ',',
    newline: '\n',
    fastMode: false,
    step({ data: cells }) {
      // The header, and the empty line after the last row.
      if (++row === 0 || cells.length < 2) return;
      time[row] = Date.parse(cells[0]);
      if (!traces.has(cells[1])) traces.set(cells[1], traces.size);
      trace[row] = traces.get(cells[1])!;
      for (let column = 0; column < numbers.length; column++)
        numbers[column][row] = parseFloat(cells[column + 2]);
    },
  });
  if (!time[rows]) throw new Error(`papaparse did not read ${rows} rows`);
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
  withPapa(tenth, 1e5);
  const tenthMs = await ours(tenth, 1e5);
  const millionMs = await ours(million, 1e6);
  const megabytes = peakMegabytes();
  const [peerMs] = await timed(() => withPapa(million, 1e6));
  const scaling = (millionMs / tenthMs).toFixed(1);
  return [
    {
      name: 'import',
      ours_ms: millionMs,
      peer: 'papaparse row by row, with parseFloat and Date.parse',
      peer_ms: peerMs,
      detail: `1,000,000 rows, ${Math.round(million.length / 1e6)} MB, ours also recognises the format, checks and sorts; ${scaling} times as long as 100,000; peak ${megabytes} MB`,
    },
  ];
};

export default benchmark;
