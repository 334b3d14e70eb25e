import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Study } from '../../src/core/study';
import { readContributions } from '../../src/lifelog';
import { readingsOf } from '../../src/measurements';
import {
  listStudies,
  markDeleted,
  readStudy,
  readWholeStudy,
  unpackStudy,
  writeStudy,
} from '../../src/storage';
import { migrate, STUDY_VERSION } from '../../src/storage/migrations';
import { spelledOut } from './files';
import { smallStudy } from './small-study';
import { BINNED, KANDA, RECORDS, storeAsRelease010 } from './stored-by-0.1.0';

const entryOf = async (id: string) => (await listStudies()).find((entry) => entry.id === id)!;
const rawTraces = (study: Partial<Study>) => study.imports![0].files[0].traces!;

async function storedParts(id: string) {
  const keys = await (await openDB('kazemichi')).getAllKeys('parts', IDBKeyRange.bound([id], [id, []]));
  return keys.map((key) => (key as string[])[1]);
}

describe('what 0.1.0 stored in the browser', () => {
  beforeEach(() => storeAsRelease010(RECORDS));

  test('opens with its readings, list of stations, tags and choice of flagged values', async () => {
    const { study } = await readWholeStudy(KANDA);
    const { stations, traces, zone } = readingsOf(study);
    expect(zone).toBe('Asia/Tokyo');
    expect([...stations.values.pm25!]).toEqual([12, 13, 14]);
    expect(stations.directory!.map(({ name }) => name)).toEqual(['Kanda', 'Ueno']);
    expect([...traces.values.pm25!]).toEqual([10, 11, 950, 12, 11, 10, 12, 11]);
    expect(traces.values.bc![0]).toBe(1.5);
    expect(traces.tags!.mood).toEqual({
      words: ['', 'calm', 'busy'],
      index: Uint32Array.of(1, 1, 1, 1, 2, 2, 2, 2),
    });
    expect([traces.lat[5], rawTraces(study).lat[5]]).toEqual([NaN, 35.8915]);
  });

  test('opens with its photo, contribution, flood, streets and story, just as its exported file does', async () => {
    const { study } = await readWholeStudy(KANDA);
    const { lifelog, flood, streetFile, story } = study;
    expect(lifelog.labels[lifelog.photos[0].id]).toEqual({ tags: ['smoke'], note: 'A bonfire' });
    expect(lifelog.contributions).toMatchObject([{ id: 'friend', pm25: 55.72 }]);
    expect(flood).toMatchObject({ scenes: [{ name: 'valley' }], posts: [{ mark: false }, { label: true }] });
    expect([streetFile!.name, story.length]).toEqual(['kanda.osm.pbf', 5]);
    const file = new Blob([readFileSync('tests/fixtures/studies/version-1.exported.kazemichi')]);
    expect(await spelledOut(await unpackStudy(file))).toEqual(await spelledOut(study));
  });

  test('is rewritten by its first change, in a way that stops a tab of 0.1.0 from saving', async () => {
    const base = await readWholeStudy(KANDA);
    expect(await entryOf(KANDA)).toMatchObject({ version: 1 });
    const { study } = (await writeStudy({ ...base.study, name: 'Renamed' }, base))!;

    const { version, revisions } = await entryOf(KANDA);
    expect(version).toBe(STUDY_VERSION);
    // That release saves only while every stored revision is the one that it read.
    expect(Object.values(revisions).filter((token) => Object.values(base.revisions).includes(token))).toEqual(
      [],
    );
    expect(await storedParts(KANDA)).toEqual(Object.keys(study).toSorted());
    expect(await spelledOut((await readWholeStudy(KANDA)).study)).toEqual(await spelledOut(study));
  });

  test('keeps what a tab of 0.1.0 saves after this release has opened it', async () => {
    const base = await readWholeStudy(KANDA);
    const [database, entry] = [await openDB('kazemichi'), await entryOf(KANDA)];
    const traces = await database.get('parts', [KANDA, 'traces']);
    traces.values.pm25[0] = 9;
    await database.put('parts', traces, [KANDA, 'traces']);
    await database.put('studies', { ...entry, revisions: { ...entry.revisions, traces: 'later' } });

    expect(await writeStudy({ ...base.study, name: 'Renamed' }, base)).toBeUndefined();
    const { stations, traces: caughtUp } = readingsOf((await readStudy(KANDA, base)).study);
    expect([stations.time.length, caughtUp.values.pm25![0]]).toEqual([3, 9]);
  });

  test('opens on a full disk, and a rewrite that fails leaves it as it was', async () => {
    const before = await storedParts(KANDA);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    });
    onTestFinished(() => put.mockRestore());
    const base = await readWholeStudy(KANDA);
    await expect(writeStudy({ ...base.study, name: 'Renamed' }, base)).rejects.toThrow(/full/);
    expect(await storedParts(KANDA)).toEqual(before);
    expect(rawTraces((await readWholeStudy(KANDA)).study)).toEqual(rawTraces(base.study));
  });

  test('can be restored if it was deleted, with its spike still left out but not lost', async () => {
    await markDeleted(BINNED, undefined);
    const { study } = await readWholeStudy(BINNED);
    expect([readingsOf(study).traces.values.pm25![2], rawTraces(study).values.pm25![2]]).toEqual([NaN, 950]);
  });

  test('of the demo is laid over it, and stays the only part stored', async () => {
    const builtIn = { ...smallStudy(), id: 'demo' };
    const base = await readStudy('demo', { study: builtIn, revisions: {} });
    expect(base.study.story.at(-1)!.title.en).toBe('Ozone rides the wind');
    expect(base.study.imports).toBe(builtIn.imports);
    await writeStudy({ ...base.study, story: base.study.story.slice(1) }, base);
    expect(await storedParts('demo')).toEqual(['story']);
  });

  test('of Live Tokyo keeps its stations and their age, through a change to another part too', async () => {
    const plain = { study: { ...smallStudy(), id: 'live', imports: [] as Study['imports'] }, revisions: {} };
    const base = await readStudy('live', plain);
    await writeStudy({ ...base.study, story: [] }, base);
    const { study } = await readStudy('live', plain);
    expect(study.live).toEqual({ source: 'aeros', asOf: 1798801200000 });
    expect(readingsOf(study).stations.sites.map(({ name }) => name)).toEqual(['公園', '大通り']);
    expect(await storedParts('live')).toEqual(['edits', 'imports', 'live', 'story']);
  });
});

test('a file of contributions from 0.1.0 is read', () => {
  const json = readFileSync('tests/fixtures/studies/version-1.contributions.json', 'utf8');
  expect(readContributions(json, 'shared')).toMatchObject([
    { pm25: 55.72, tags: ['smoke'], note: 'A bonfire' },
  ]);
});

describe('the step to version 2', () => {
  const { stations, traces } = smallStudy().imports[0].files[0];
  const spike = (column: string, restored: boolean) => [
    { reason: 'spike', column, rows: Uint32Array.of(1), values: Float64Array.of(900), restored },
  ];

  test('keeps for its own trace what was put back in the traces alone, and changes nothing that it is given', () => {
    const old = {
      stations: { ...stations, setAside: spike('pm25', false) },
      traces: { ...traces, setAside: spike('no2', true) },
    };
    const copy = structuredClone(old);
    expect(migrate(old, 1).edits).toEqual([{ kind: 'keep', reason: 'spike', owner: 'w', keep: true }]);
    expect(old).toEqual(copy);
  });

  test.each([
    ['bc', 'ng/m3', 'bc', 2, undefined],
    ['Black carbon', 'µg/m³', 'bc', 2000, undefined],
    ['UFP', 'pt/cc', 'ufp', 2000, undefined],
    ['bc', 'Mm-1', 'bc Mm-1', 2000, 'Mm-1'],
    ['BC', undefined, 'BC', 2000, undefined],
  ])('makes the column %s in %s the column %s', (heading, unit, name, value, keptUnit) => {
    const old = {
      ...traces,
      values: { [heading]: Float32Array.of(2000, NaN) },
      units: unit && { [heading]: unit },
    };
    const { values, units } = rawTraces(migrate({ traces: old }, 1));
    expect(values).toEqual({ [name]: Float32Array.of(value, NaN) });
    expect(units?.[name]).toBe(keptUnit);
  });

  test('calls tables of another shape damaged', () => {
    expect(() => migrate({ stations: 'noise' }, 1)).toThrow(/damaged/);
  });
});
