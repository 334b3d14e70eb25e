import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deviation, least, mean, range, shuffler, sort, sum, utcMonday } from 'd3';
import { Matrix, solve } from 'ml-matrix';
import { seededRandom, type Random } from '../../src/core/random';
import { describeAll, plainLook, type Camera } from './pictures';
import { cached, foldersIn, foldsOf, tableAt, type Product, type Task } from './trial';

interface Shot {
  file: string;
  time: number;
  pm25: number;
  haze: Float32Array;
}

interface Split {
  train: Shot[];
  test: Shot[];
}

const weekOf = ({ time }: Shot): number => +utcMonday(new Date(time));
const weeksOf = (shots: Shot[]): number[] => sort(new Set(shots.map(weekOf)));
const allOf = ([{ train, test }]: Split[]): Shot[] => [...train, ...test];

const redrawn =
  (change: (train: Shot[], random: Random) => Shot[]) =>
  (folds: Split[]): Split[] =>
    range(1, 7).flatMap((seed) =>
      folds.map(({ train, test }, fold) => ({ train: change(train, seededRandom(10 * seed + fold)), test })),
    );

const fewerWeeks = (count: number): ((folds: Split[]) => Split[]) =>
  redrawn((train, { uniform }) => {
    const kept = shuffler(uniform)(weeksOf(train)).slice(0, count);
    return train.filter((shot) => kept.includes(weekOf(shot)));
  });

const heldOut = (all: Shot[], isHeld: (shot: Shot) => boolean): Split => ({
  train: all.filter((shot) => !isHeld(shot)),
  test: all.filter(isHeld),
});

const asGiven = (folds: Split[]): Split[] => folds;

export const PERTURBATIONS: Record<string, [Camera, (folds: Split[]) => Split[]]> = {
  'As recorded': ['same', asGiven],
  'Each week held out in turn': [
    'same',
    (folds) => weeksOf(allOf(folds)).map((week) => heldOut(allOf(folds), (shot) => weekOf(shot) === week)),
  ],
  'Six training weeks': ['same', fewerWeeks(6)],
  'Four training weeks': ['same', fewerWeeks(4)],
  'Readings with 25% noise': [
    'same',
    redrawn((train, { normal }) =>
      train.map((shot) => ({ ...shot, pm25: shot.pm25 * Math.exp(0.25 * normal()) })),
    ),
  ],
  'Cropped to 70%': ['narrow', asGiven],
  'A third of the resolution': ['small', asGiven],
  'Aimed by hand': ['shaken', asGiven],
  'Unsteady exposure': ['unsteady', asGiven],
};

/** Ridge regression of the logarithm, with the penalty that does best on each photo left out in turn. */
function plainEstimates({ train, test }: Split): number[] {
  const scales = Array.from(train[0].haze, (_, i) => [
    mean(train, ({ haze }) => haze[i])!,
    deviation(train, ({ haze }) => haze[i]) || 1,
  ]);
  const rowsOf = (shots: Shot[]): Matrix =>
    new Matrix(shots.map(({ haze }) => scales.map(([centre, spread], i) => (haze[i] - centre) / spread)));
  const rows = rowsOf(train);
  const level = mean(train, ({ pm25 }) => Math.log(pm25))!;
  const logs = Matrix.columnVector(train.map(({ pm25 }) => Math.log(pm25) - level));
  const gram = rows.transpose().mmul(rows);
  const fits = range(-1, 3.1, 0.25).map((power) => {
    const solver = solve(Matrix.eye(gram.rows, gram.rows, 10 ** power).add(gram), rows.transpose());
    const slopes = solver.mmul(logs);
    const errors = rows.mmul(slopes).sub(logs).to1DArray();
    const leverage = (i: number): number =>
      1 / train.length + rows.getRowVector(i).dot(solver.getColumnVector(i));
    return { slopes, loss: sum(errors, (error, i) => (error / (1 - leverage(i))) ** 2) };
  });
  return rowsOf(test)
    .mmul(least(fits, ({ loss }) => loss)!.slopes)
    .to1DArray()
    .map((log) => Math.exp(level + log));
}

function productEstimates({ fitPhotoModel }: Product, { train, test }: Split): number[] {
  const asked = test.map((shot) => ({ ...shot, tags: [], pm25: NaN }));
  const { estimate } = fitPhotoModel(
    train.map((shot) => ({ ...shot, tags: [] })),
    'UTC',
    asked,
  );
  return asked.map((shot) => {
    const answer = estimate(shot);
    if (typeof answer === 'string') throw new Error(`${shot.file} was refused as ${answer}.`);
    return Math.exp(answer.best.log);
  });
}

export function splitsAt(folder: string, hazes: Map<string, Float32Array>): Split[] {
  return foldsOf(folder).map((fold) => {
    const truth = tableAt(fold, 'truth.csv');
    const [train, test] = ['train.csv', 'queries.csv'].map((name) =>
      tableAt(fold, name).map(({ file, time, pm25 }, row) => ({
        file,
        time: Date.parse(time),
        pm25: +(pm25 ?? truth[row].pm25),
        haze: hazes.get(file)!,
      })),
    );
    return { train, test };
  });
}

export const photos: Task = async ({ name, product }, { data, cache }) => {
  const cases = foldersIn(join(data, 'photo-aqi'));
  const scores: Record<string, number> = {};
  for (const [perturbation, [camera, resplit]] of Object.entries(PERTURBATIONS)) {
    scores[perturbation] = 0;
    for (const folder of cases) {
      const files = readdirSync(join(folder, 'photos')).toSorted();
      const hazes = await cached(cache, `${folder.slice(data.length)} ${camera} ${name}`, () =>
        describeAll(join(folder, 'photos'), files, camera, product?.hazeOf ?? plainLook),
      );
      const splits = resplit(
        splitsAt(folder, new Map(files.map((file, i) => [file, Float32Array.from(hazes[i])]))),
      );
      scores[perturbation] +=
        mean(splits, (split) => {
          const estimates = product ? productEstimates(product, split) : plainEstimates(split);
          return mean(split.test, ({ pm25 }, i) => Math.abs(pm25 - estimates[i]));
        })! / cases.length;
    }
  }
  return scores;
};
