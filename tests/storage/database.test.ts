import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { listStudies, markDeleted, purgeStudy, readStudy, writeStudy } from '../../src/storage/database';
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
  expect(study.traces).toBe(base.study.traces);
});

test('a save that fails part-way stores none of it', async () => {
  const base = await store('atomic');
  const unstorable = { ...base.study, name: 'Changed', story: [() => {}] };
  await expect(writeStudy(unstorable, base)).rejects.toThrow(/clone/);
  expect((await readStudy('atomic', NOTHING)).study).toEqual(base.study);
});

test('deleting keeps the study until it is purged', async () => {
  const base = await store('bin');
  await markDeleted('bin', 5);
  expect((await readStudy('bin', NOTHING)).study).toEqual(base.study);
  await purgeStudy('bin');
  expect((await listStudies()).map(({ id }) => id)).not.toContain('bin');
});

test('editing a study that another tab has purged stores it whole again', async () => {
  const base = await store('purged');
  await purgeStudy('purged');
  await writeStudy({ ...base.study, name: 'Back' }, base);
  expect((await readStudy('purged', NOTHING)).study).toEqual({ ...base.study, name: 'Back' });
});
