import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { crossValidate } from '../../src/evaluation/cross-validate';
import { joinPieces, type Piece } from '../../src/evaluation/entry';
import { STANDARD_RUNS } from '../../src/evaluation/runs';
import { leaderboard } from '../../src/evaluation/scores';
import { splitStudy } from '../../src/evaluation/split';
import { airDataOf } from '../../src/air/study-data';
import { demoStudy } from '../../src/demo/study';
import { readingsOf } from '../../src/measurements';
import { buildGraph } from '../../src/streets/build-graph';
import { timed, type Benchmark } from '../row';

const HALVES = [
  [0, 1],
  [2, 3],
];

// As in the app, each of two trainers takes half of the folds.
process.once('message', ({ inputs, split, folds }) => {
  const before = process.cpuUsage();
  const piece = crossValidate(airDataOf(inputs), { split, runs: STANDARD_RUNS, folds });
  process.send!({ piece, cpuMs: process.cpuUsage(before).user / 1000 });
});
process.send?.('ready');

const benchmark: Benchmark = async () => {
  const study = demoStudy();
  const { stations, traces, zone, streets } = { ...study, ...readingsOf(study) };
  const inputs = { stations, traces, zone, graph: buildGraph(streets!.lines) };
  const trainers = HALVES.map(() => fork(fileURLToPath(import.meta.url), { serialization: 'advanced' }));
  await Promise.all(trainers.map((trainer) => once(trainer, 'message')));
  const [ms, detail] = await timed(async () => {
    const split = splitStudy(inputs);
    const halves: { piece: Piece; cpuMs: number }[] = await Promise.all(
      trainers.map(async (trainer, half) => {
        trainer.send({ inputs, split, folds: HALVES[half] });
        return (await once(trainer, 'message'))[0];
      }),
    );
    const { entries } = joinPieces(halves.map(({ piece }) => piece));
    const scores = leaderboard(split, entries, { measure: 'pm25', scale: 'us' });
    const cpu = halves.map(({ cpuMs }) => Math.round(cpuMs)).join(' + ');
    return `the demo: ${scores.length} models, ${split.row.length} readings, two processes (CPU ${cpu} ms)`;
  });
  for (const trainer of trainers) trainer.kill();
  return [{ name: 'leaderboard', ours_ms: ms, peer: null, peer_ms: null, detail }];
};

export default benchmark;
