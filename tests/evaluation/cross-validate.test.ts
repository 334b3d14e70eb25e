import { expect, test } from 'vitest';
import { plainAnswer } from '../../src/evaluation/answer';
import { crossValidate } from '../../src/evaluation/cross-validate';
import { joinPieces } from '../../src/evaluation/entry';
import { backtest, forecastSkill } from '../../src/evaluation/forecast';
import { PROTOCOLS } from '../../src/evaluation/protocol';
import { STANDARD_RUNS } from '../../src/evaluation/runs';
import { leaderboard } from '../../src/evaluation/scores';
import { splitStudy } from '../../src/evaluation/split';
import { say } from '../../src/core/messages';
import { HOUR } from '../../src/core/time';
import { START, town } from './town';

const data = town();
const PM25 = { measure: 'pm25', scale: 'us' } as const;

function spoiled(table, isSpoiled) {
  const columns = Object.entries(table.values).map(([name, column]) => [
    name,
    column.map((value, row) => (isSpoiled(row) ? 3 * value + (row % 50) : value)),
  ]);
  return { ...table, values: Object.fromEntries(columns) };
}

test.each(PROTOCOLS)(
  'holding out %s, changing held-out values changes no prediction or interval',
  (protocol) => {
    const table = protocol === 'stations' ? 'stations' : 'traces';
    // Another fold goes first, so that anything shared between folds has had its chance to leak.
    const firstFold = (study) => {
      const split = splitStudy(study, protocol);
      crossValidate(study, { split, runs: STANDARD_RUNS.slice(0, 1), folds: [1] });
      return crossValidate(study, { split, runs: STANDARD_RUNS, folds: [0] });
    };
    const { foldOfRow } = splitStudy(data, protocol);
    const withSpoiled = (fold) => {
      const study = town();
      return { ...study, [table]: spoiled(study[table], (row) => foldOfRow[row] === fold) };
    };
    const honest = firstFold(data);
    expect(honest.entries.every(({ predicted }) => predicted.pm25.value.every(Number.isFinite))).toBe(true);
    expect(firstFold(withSpoiled(0))).toEqual(honest);
    expect(firstFold(withSpoiled(1))).not.toEqual(honest);
  },
);

test.each(PROTOCOLS)(
  'holding out %s, one pollutant alone gets the entries that it gets among all',
  (protocol) => {
    const trial = () => ({ split: splitStudy(data, protocol), runs: STANDARD_RUNS, folds: [0] });
    const among = crossValidate(data, trial()).entries;
    expect(crossValidate(data, { ...trial(), pollutants: ['no2'] }).entries).toEqual(
      among.map(({ id, predicted: { no2 } }) => ({ id, predicted: { no2 } })),
    );
  },
);

test('folds shared between threads give the same entries as one thread', () => {
  const trial = { split: splitStudy(data), runs: STANDARD_RUNS.slice(0, 2) };
  const halves = [
    [0, 1],
    [2, 3],
  ].map((folds) => crossValidate(data, { ...trial, folds }));
  expect(joinPieces(halves)).toEqual(crossValidate(data, trial));
});

test('inverse distance misses the walkers’ excess, and filling gaps from the walk does not', () => {
  const split = splitStudy(data, 'stretches');
  const { entries } = crossValidate(data, { split, runs: STANDARD_RUNS });
  const scores = leaderboard(split, entries, PM25);
  const score = (id) => scores.find((own) => own.id === id);
  expect(score('idw').bias).toBeCloseTo(-4, 0);
  expect(score('line').rmse).toBeLessThan(1);
  expect(score('gaps').rmse).toBeLessThan(score('idw').rmse / 2);
  expect(say(plainAnswer(split, entries, PM25).verdict, 'en')).toContain('personal PM2.5');
});

test('a forecast uses nothing later than its start, and persistence is the hour before it', () => {
  const tested = backtest(data);
  const start = START + 96 * HOUR;
  const later = backtest({
    ...data,
    stations: spoiled(data.stations, (row) => data.stations.time[row] >= start),
  });
  const first = ({ forecast, group }) => forecast.predicted.pm25.value.filter((_, row) => group[row] === 0);
  expect(first(tested)).toHaveLength(8 * 12);
  expect(first(later)).toEqual(first(tested));
  expect(tested.persistence.predicted.pm25.value[11]).toBe(data.stations.values.pm25[95]);
  expect(forecastSkill(tested, PM25).byHour.map(({ hoursAhead }) => hoursAhead)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
  expect(() => backtest(town(2))).toThrow('at least 3 days');
});

test('an outage of days before a forecast’s start does not stop the test', () => {
  const long = town(14);
  const { time, values } = long.stations;
  const out = (row) => time[row] >= START + 48 * HOUR && time[row] < START + 300 * HOUR;
  const stations = {
    ...long.stations,
    values: { pm25: values.pm25.map((value, row) => (out(row) ? NaN : value)) },
  };
  expect(forecastSkill(backtest({ ...long, stations }), PM25).byHour).toHaveLength(12);
});
