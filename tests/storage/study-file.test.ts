import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { range } from 'd3';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Problem } from '../../src/core/problem';
import { demoStudy } from '../../src/demo';
import { readingsOf, withoutRemoved } from '../../src/measurements';
import { packStudy, unpackStudy } from '../../src/storage';
import { STUDY_VERSION } from '../../src/storage/migrations';
import { editedStudy } from './edited-study';
import { bytesOf, spelledOut, withManifest } from './files';
import { smallStudy } from './small-study';

const fixture = (version: number) => readFileSync(`tests/fixtures/studies/version-${version}.kazemichi`);
const packed = await bytesOf(await packStudy(editedStudy()));
const edited = (from: string | RegExp, to: string) => withManifest(packed, (text) => text.replace(from, to));

test('a study reopens identically, missing values, extra columns and blobs included', async () => {
  expect(await spelledOut(await unpackStudy(new Blob([packed])))).toEqual(await spelledOut(editedStudy()));
});

test('so does the demo, with its diary, sketch and flood', async () => {
  const demo = demoStudy();
  const reopened = await unpackStudy(await packStudy(demo));
  expect(isDeepStrictEqual(await spelledOut(reopened), await spelledOut(demo))).toBe(true);
});

test('so does a scene with a spread stroke and bands that are yet to be confirmed', async () => {
  const study = smallStudy();
  const [scene] = study.flood.scenes;
  study.flood.scenes = [{ ...scene, bandsUnsure: true, strokes: [{ ...scene.strokes[0], spreads: 2 }] }];
  const { flood } = await unpackStudy(await packStudy(study));
  expect(flood.scenes).toMatchObject([{ bandsUnsure: true, strokes: [{ spreads: 2 }] }]);
});

const FIXTURES = [smallStudy, editedStudy];

test.each(range(1, STUDY_VERSION + 1))('the file of version %i opens whole', async (version) => {
  const study = await unpackStudy(new Blob([fixture(version)]));
  expect(await spelledOut(study)).toEqual(await spelledOut(FIXTURES[version - 1]()));
});

test('a file from a newer release is refused as such', async () => {
  await expect(unpackStudy(edited(/"version":\d+/, '"version":99'))).rejects.toThrow(/newer Kazemichi/);
});

test.each([
  ['is not a zip', () => new Blob(['time,lat,lon'])],
  ['is cut short', () => new Blob([packed.slice(0, 400)])],
  ['lacks an entry', () => edited('columns/0', 'columns/9')],
  ['has a column past the end of its entry', () => edited('"offset":0', '"offset":1000000')],
  ['has columns of two lengths', () => edited('"bytes":8', '"bytes":4')],
  ['is in an unknown zone', () => edited('Asia/Tokyo', 'Mars/Olympus')],
  ['is moved to an unknown zone', () => edited('Asia/Seoul', 'Mars/Olympus')],
  ['has an unknown edit', () => edited('"kind":"lag"', '"kind":"warp"')],
  ['has a tag without its word', () => edited('["","calm"]', '[""]')],
  ['has a row without its station', () => edited(/,\{"id":"b".*?"roadside"\}/, '')],
  ['has a trace past its rows', () => edited('"end":4', '"end":5')],
  ['has a band that its scene lacks', () => edited('"nir":3', '"nir":4')],
])('a file that %s is called damaged', async (_, make) => {
  await expect(unpackStudy(make())).rejects.toThrow(/damaged/);
});

test.each(range(1, STUDY_VERSION + 1))(
  'a flipped bit in a file of version %i gives the same study or a refusal',
  async (version) => {
    const file = fixture(version);
    const whole = await spelledOut(await unpackStudy(new Blob([file])));
    const bits = fc.noBias(fc.nat(8 * file.length - 1));
    const holds = async (bit: number) => {
      const flipped = Uint8Array.from(file);
      flipped[bit >> 3] ^= 1 << (bit & 7);
      const outcome = await unpackStudy(new Blob([flipped])).then(
        spelledOut,
        (error: Problem) => error.note.code,
      );
      expect([whole, 'storage.damaged']).toContainEqual(outcome);
    };
    await fc.assert(fc.asyncProperty(bits, holds), { seed: 11, numRuns: 400 });
  },
);

test('a study of 80,000 columns in 5,000 files takes a few entries, and reopens', async () => {
  const files = range(5000).map((file) => ({
    id: `${file}`,
    name: `${file}.csv`,
    traces: {
      traces: [{ id: `${file}`, start: 0, end: 30 }],
      time: Float64Array.from(range(30)),
      lat: new Float64Array(30),
      lon: new Float64Array(30),
      values: Object.fromEntries(range(13).map((at) => [`c${at}`, new Float32Array(30).fill(file + at)])),
    },
  }));
  const imports = [{ id: 'many', name: 'many', files }];
  const file = await packStudy({ ...smallStudy(), imports });
  expect(Object.keys(unzipSync(await bytesOf(file)))).toEqual([
    'study.json',
    'columns/0',
    'columns/1',
    'blobs/0',
  ]);
  expect(isDeepStrictEqual((await unpackStudy(file)).imports, imports)).toBe(true);
});

test('a file without what was removed gives the same readings, and holds no place or word of the rest', async () => {
  const held = async (file: Blob) => {
    const all = Buffer.concat(Object.values(unzipSync(await bytesOf(file))));
    const home = Buffer.from(Float64Array.of(35.6912345).buffer);
    return [home, 'at the clinic', 'Unplaced'].map((secret) => all.includes(secret));
  };
  const file = await packStudy(withoutRemoved(editedStudy()));
  expect(await held(new Blob([packed]))).toEqual([true, true, true]);
  expect(await held(file)).toEqual([false, false, false]);

  const [before, after] = [editedStudy(), await unpackStudy(file)].map(readingsOf);
  const moods = ({ tags }: typeof before.traces) =>
    Array.from(tags!.mood.index, (word) => tags!.mood.words[word]);
  expect(after.stations).toEqual(before.stations);
  expect({ ...after.traces, tags: moods(after.traces) }).toEqual({
    ...before.traces,
    tags: moods(before.traces),
  });
});
