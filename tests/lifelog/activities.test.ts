import { mean, range } from 'd3';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { HOUR } from '../../src/core/time';
import { classifyStay, learnFromTable } from '../../src/lifelog/activities/classify';
import { labelStays } from '../../src/lifelog/activities/label';
import { evaluateDiary } from '../../src/lifelog/activities/table';
import { onDurationScale } from '../../src/lifelog/activities/membership';
import { PLACE_RULES, TIME_RULES } from '../../src/lifelog/activities/rules';
import { lossOf, premisesOf, trainAnfis, withPremises } from '../../src/lifelog/activities/train';
import { MIDNIGHT } from './fixtures';

const at = (arrival, minutes) => ({ arrival, duration: onDurationScale(minutes) });
const stay = (day, hour, hours, place) => {
  const start = MIDNIGHT + (24 * day + hour) * HOUR;
  return { start, end: start + hours * HOUR, place };
};

test.each([
  [8.5, 480, 'work'],
  [12.5, 45, 'eating'],
  [17, 15, 'leisure'],
  [23.9, 480, 'home'],
  [0.1, 480, 'home'],
])('the written rules read a stay from %f h for %i minutes as %s', (arrival, minutes, activity) => {
  expect(classifyStay(TIME_RULES, at(arrival, minutes))).toMatchObject({
    activity,
    score: expect.toSatisfy((score) => score > 0.5),
  });
});

test('a stay between rules scores under the threshold', () => {
  expect(classifyStay(TIME_RULES, at(12.5, 150)).score).toBeLessThan(0.5);
});

test.each([TIME_RULES, PLACE_RULES])('the gradient agrees with finite differences', (start) => {
  const { uniform, normal } = seededRandom(2);
  const examples = range(40).map((i) => ({
    situation: {
      ...at(24 * uniform(), 900 * uniform() ** 2),
      weekend: i % 2,
      returns: 0.4 * uniform(),
      nights: uniform() ** 2,
      usualDuration: 3 * uniform(),
    },
    output: i % 4,
    weight: 0.5 + uniform(),
  }));
  const model = {
    ...start,
    consequents: start.consequents.map((own) => own.map((value) => value + 0.2 * normal())),
  };
  const premises = premisesOf(start, start).map(() => 0.2 * normal());
  const lossAt = (moved) => lossOf(withPremises(model, start, moved), { start, examples });
  const { gradient } = lossAt(premises);
  premises.forEach((premise, i) => {
    const [above, below] = [1e-6, -1e-6].map((step) => lossAt(premises.with(i, premise + step)).loss);
    expect(gradient[i]).toBeCloseTo((above - below) / 2e-6, 4);
  });
});

test('training moves a membership to where the examples are', () => {
  // Lunch is late here.
  const examples = range(10, 17, 0.02).map((hour) => ({
    situation: at(hour, 50),
    output: Math.abs(hour - 13.3) < 0.8 ? 2 : 1,
    weight: 1,
  }));
  const model = trainAnfis(TIME_RULES, examples);
  expect(model.terms.find(({ name }) => name === 'midday').centre).toBeGreaterThan(12.9);
  expect([12, 13.8, 16].map((hour) => classifyStay(model, at(hour, 50)).activity)).toEqual([
    'leisure',
    'eating',
    'leisure',
  ]);
});

test('a night worker’s table overturns the written rules', () => {
  const { normal } = seededRandom(4);
  const habits = [
    ['work', 22, 480],
    ['home', 7, 540],
    ['eating', 17, 45],
    ['leisure', 19, 100],
  ];
  const diary = () =>
    range(120)
      .map((i) => habits[i % 4])
      .map(([activity, hour, minutes]) => ({
        activity,
        situation: at(hour + 0.4 * normal(), minutes * Math.exp(0.15 * normal())),
      }));
  const accuracy = (model) =>
    mean(diary(), ({ activity, situation }) => Number(classifyStay(model, situation).activity === activity));
  expect(accuracy(TIME_RULES)).toBeLessThan(0.4);
  expect(accuracy(learnFromTable(diary()))).toBeGreaterThan(0.95);
});

const week = range(5).flatMap((day) => [
  stay(day, 9, 3, 1),
  stay(day, 12.3, 0.8, 2),
  stay(day, 13.3, 4, 1),
  stay(day, 18, 14, 0),
]);

test('how a place is used names a short stay at home or at work', () => {
  const { stays } = labelStays([...week, stay(5, 12.3, 0.8, 0), stay(7, 12.3, 0.8, 1)], { zone: 'UTC' });
  expect(stays.map(({ activity }) => activity).slice(-6)).toEqual([
    'work',
    'eating',
    'work',
    'home',
    'home',
    'work',
  ]);
});

test('one correction carries over to the like stays and to no others', () => {
  const { stays } = labelStays(week, {
    zone: 'UTC',
    corrections: [{ time: week[1].start + 1, activity: 'leisure' }],
  });
  expect(stays.map(({ activity }) => activity)).toEqual(
    range(5).flatMap(() => ['work', 'leisure', 'work', 'home']),
  );
  expect(stays.filter(({ corrected }) => corrected)).toHaveLength(1);
});

const diaryOf = (...kinds) =>
  kinds.flatMap(([startMinute, minutes, activity]) =>
    Array.from({ length: 30 }, (_, i) => ({ startMinute: startMinute + i, minutes, activity })),
  );

test('a table divides meals from errands in a long trace, and leaves home and work to their places', () => {
  const stays = [...week, stay(4, 18.2, 0.2, 7)].toSorted((a, b) => a.start - b.start);
  const named = (training) =>
    labelStays(stays, { zone: 'UTC', training }).stays.map(({ activity }) => activity);
  const [errand, plain] = [stays.findIndex(({ place }) => place === 7), named(undefined)];
  const trained = named(diaryOf([1080, 12, 'eating'], [1140, 780, 'work']));
  expect([plain[errand], trained[errand]]).toEqual(['leisure', 'eating']);
  expect(trained.toSpliced(errand, 1)).toEqual(plain.toSpliced(errand, 1));
});

test('held-out stays show what a table teaches: here, that nights are spent at work', () => {
  const { written, trained } = evaluateDiary(diaryOf([1320, 480, 'work'], [1110, 800, 'home']));
  // The written rules call all 60 home: 30 hits of 60 named and 30 wanted.
  expect(written).toEqual({ byActivity: { work: 0, home: 2 / 3 }, macro: 1 / 3 });
  expect(trained.macro).toBe(1);
});

test('a diary that ends its days before bedtime does not make a night into work', () => {
  const training = diaryOf(
    [480, 540, 'work'],
    [750, 40, 'leisure'],
    [600, 600, 'work'],
    [900, 500, 'work'],
    [1110, 380, 'work'],
  );
  expect(labelStays([stay(0, 19, 12.5, 0)], { zone: 'UTC', training }).stays[0].activity).toBe('home');
});
