import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import {
  listStudies,
  markDeleted,
  purgeStudy,
  readStudy,
  readWholeStudy,
  writeStudy,
} from '../../src/storage';
import { smallStudy } from './small-study';

const NOTHING = { study: {}, revisions: {} };

const store = async (id: string) => (await writeStudy({ ...smallStudy(), id }, NOTHING))!;

test('a stored study is read back whole', async () => {
  const { study } = await store('whole');
  expect((await readStudy('whole', NOTHING)).study).toEqual(study);
});

test('a tab with an old copy cannot overwrite, and catches up on the changed parts alone', async () => {
  const base = await store('tabs');
  await writeStudy({ ...base.study, name: 'First tab' }, base);
  expect(await writeStudy({ ...base.study, story: [] }, base)).toBeUndefined();

  const { study } = await readStudy('tabs', base);
  expect(study.name).toBe('First tab');
  expect(study.imports).toBe(base.study.imports);
});

test('a save that fails part-way stores none of it', async () => {
  const base = await store('atomic');
  const unstorable = { ...base.study, name: 'Changed', story: [{ ...base.study.story[0], run: () => {} }] };
  await expect(writeStudy(unstorable, base)).rejects.toThrow(/clone/);
  expect((await readStudy('atomic', NOTHING)).study).toEqual(base.study);
});

test('a change that could not be opened again is not stored', async () => {
  const base = await store('malformed');
  const edits = [{ kind: 'trim', head: NaN, tail: 0 } as const];
  await expect(writeStudy({ ...base.study, edits }, base)).rejects.toThrow(/was not made/);
  expect((await readWholeStudy('malformed')).study).toEqual(base.study);
});

test('a deleted study is neither read nor written until it is restored', async () => {
  const base = await store('bin');
  await markDeleted('bin', 5);
  await expect(readStudy('bin', base)).rejects.toThrow(/can be restored/);
  expect(await writeStudy({ ...base.study, name: 'Back' }, base)).toBeUndefined();
  await markDeleted('bin', undefined);
  expect((await readWholeStudy('bin')).study).toEqual(base.study);
});

test('a tab that still holds a purged study cannot bring it back', async () => {
  const base = await store('purged');
  await purgeStudy('purged');
  await expect(readStudy('purged', base)).rejects.toThrow(/deleted for good/);
  expect(await writeStudy({ ...base.study, name: 'Back' }, base)).toBeUndefined();
  expect((await listStudies()).map(({ id }) => id)).not.toContain('purged');
  await expect(readWholeStudy('purged')).rejects.toThrow(/not on this device/);
});
