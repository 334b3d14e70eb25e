import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fitAirModel, predictAir } from '../../src/air';
import { readColumns, readStudyInputs } from '../../src/cli/input';
import { city, queriesOf } from '../../tests/air/city';
import { timed, type Benchmark } from '../row';

/** Reading the files is timed too, as it is for the peer. */
async function predictFold(fold: string) {
  const data = await readStudyInputs({ stations: join(fold, 'stations.csv') });
  const spec = { time: 'time', lat: 'number', lon: 'number', kind: 'text' } as const;
  const { columns } = await readColumns(join(fold, 'queries.csv'), spec);
  const roadside = Float32Array.from(columns.kind, (kind) => Number(kind === 'roadside'));
  return predictAir(fitAirModel(data), { ...columns, roadside });
}

/** The peer runs every fold of a case, so it gets a case that has only this one. */
function peerMs(fold: string, data: string, python: string) {
  const folder = mkdtempSync(join(tmpdir(), 'kazemichi-'));
  symlinkSync(resolve(fold), join(folder, 'fold0'), 'junction');
  try {
    const said = execFileSync(python, [join(data, 'peers/air_references.py'), folder], { encoding: 'utf8' });
    return 1000 * Number(/([\d.]+) s a fold/.exec(said)![1]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const benchmark: Benchmark = async ({ data, python }) => {
  if (!data) {
    const [study, queries] = [
      city({ stations: 58, days: 30, km: 40 }),
      queriesOf(city({ stations: 29, days: 30, km: 40, seed: 2 }).stations),
    ];
    const [ms] = await timed(() => predictAir(fitAirModel(study), queries));
    return [
      {
        name: 'predict',
        ours_ms: ms,
        peer: null,
        peer_ms: null,
        detail: '58 made-up stations predict 29 for a month',
      },
    ];
  }
  const fold = join(data, 'cases/predict/osaka/fold0');
  const [ms] = await timed(() => predictFold(fold));
  return [
    {
      name: 'predict',
      ours_ms: ms,
      peer: python ? 'PyKrige and LightGBM' : null,
      peer_ms: python ? peerMs(fold, data, python) : null,
      detail: 'one Osaka fold, three pollutants; ours with intervals',
    },
  ];
};

export default benchmark;
