import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random';
import { fitBoosting } from '../../src/learn/boosting/fit';
import { predictBoosting } from '../../src/learn/boosting/predict';
import { errorMetrics } from '../../src/learn/metrics';
import { timed, type Benchmark } from '../row';

const [ROWS, TRAINING_ROWS, INPUTS] = [120_000, 100_000, 30];

/** Friedman's first function: 30 inputs, of which five matter, and then the target. */
function friedman() {
  const { uniform, normal } = seededRandom(1);
  const inputs = Array.from({ length: INPUTS }, () => Float32Array.from({ length: ROWS }, uniform));
  const [a, b, c, d, e] = inputs;
  const target = a.map(
    (_, i) => 10 * Math.sin(Math.PI * a[i] * b[i]) + 20 * (c[i] - 0.5) ** 2 + 10 * d[i] + 5 * e[i] + normal(),
  );
  return { columns: [...inputs, target], ms: null, rmse: null };
}

function runPeer(data: string, python: string) {
  const folder = mkdtempSync(join(tmpdir(), 'kazemichi-'));
  const file = join(folder, 'friedman.csv');
  const said = execFileSync(python, [join(data, 'peers/boosting.py'), file], { encoding: 'utf8' });
  const columns = Array.from({ length: INPUTS + 1 }, () => new Float32Array(ROWS));
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .forEach((line, row) => line.split(',').forEach((cell, column) => (columns[column][row] = Number(cell))));
  rmSync(folder, { recursive: true });
  const [seconds, rmse] = said.match(/\d+\.\d+/g)!.map(Number);
  return { columns, ms: 1000 * seconds, rmse };
}

const benchmark: Benchmark = async ({ data, python }) => {
  const peer = data && python ? runPeer(data, python) : friedman();
  const train = peer.columns.map((column) => column.subarray(0, TRAINING_ROWS));
  const unseen = peer.columns.map((column) => column.subarray(TRAINING_ROWS));
  // The peer's settings. Both sides choose their splits on every row and column.
  const settings = { trees: 200, depth: 6, learningRate: 0.1, leafRows: 20 };
  const [fitMs, model] = await timed(() => fitBoosting(train.slice(0, INPUTS), train[INPUTS], settings));
  const { rmse } = errorMetrics(unseen[INPUTS], predictBoosting(model, unseen.slice(0, INPUTS)));
  const [predictMs] = await timed(() => predictBoosting(model, train.slice(0, INPUTS)));
  return [
    {
      name: 'boosting',
      ours_ms: fitMs,
      peer: peer.ms === null ? null : 'LightGBM, one thread',
      peer_ms: peer.ms,
      detail: `100,000 × 30, 200 trees; RMSE ${rmse.toFixed(3)}${peer.rmse ? ` against ${peer.rmse}` : ''}`,
    },
    { name: 'boosting-predict', ours_ms: predictMs, peer: null, peer_ms: null, detail: '100,000 rows' },
  ];
};

export default benchmark;
