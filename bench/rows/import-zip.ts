import { strToU8, zipSync } from 'fflate';
import { seededRandom } from '../../src/core/random';
import { importFiles } from '../../src/formats/import';
import { timed, type Benchmark } from '../row';

const [FILES, ROWS] = [5000, 40];

const benchmark: Benchmark = async () => {
  const { uniform } = seededRandom(1);
  const walks = Array.from({ length: FILES }, (_walk, walk) =>
    Array.from({ length: ROWS }, (_, row) => {
      const time = new Date(17e11 + 36e5 * walk + 5000 * row).toISOString();
      return `${time},${(35 + row / 2e4).toFixed(5)},139.7,${(10 + 9 * uniform()).toFixed(1)}\n`;
    }).join(''),
  );
  const table = (rows: string): Uint8Array => strToU8(`time,lat,lon,pm25\n${rows}`);
  const read = async (files: Record<string, Uint8Array>): Promise<number> => {
    const data = zipSync(files);
    const [ms, { traces }] = await timed(() => importFiles([{ name: 'walks.zip', data }]));
    if (traces.traces.length !== FILES) throw new Error(`${traces.traces.length} walks were read`);
    return ms;
  };
  const oneMs = await read({ 'log.csv': table(walks.join('')) });
  const manyMs = await read(Object.fromEntries(walks.map((rows, at) => [`${at}/log.csv`, table(rows)])));
  const detail = `${FILES} files of ${ROWS} rows; ${(manyMs / oneMs).toFixed(1)} times as long as the same rows in one file`;
  return [{ name: 'import-zip', ours_ms: manyMs, peer: null, peer_ms: null, detail }];
};

export default benchmark;
