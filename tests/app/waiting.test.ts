import { expect, test } from 'vitest';
import { fileNamed, newcomers } from '../../src/app/data/import/waiting';

const file = (name: string, content = '') => ({ name, data: new Blob([content]) });

test('files of one name and size all wait, and a file dropped again waits once', async () => {
  const arriving = ['tue', 'mon', 'wed', 'tue'].map((day) => file('log.csv.gz', day));
  const added = await newcomers([file('log.csv.gz', 'mon')], arriving);
  expect(added).toEqual([
    { name: 'log (2).csv.gz', data: arriving[0].data },
    { name: 'log (3).csv.gz', data: arriving[2].data },
  ]);
});

test('a fault inside an archive is laid at the archive', () => {
  const waiting = ['a.zip', 'a.zip.csv', 'b.csv.gz'].map((name) => file(name));
  const culprits = ['a.zip/in/log.csv', 'a.zip.csv', 'b.csv', 'c.csv'].map(
    (name) => fileNamed(waiting, name)?.name,
  );
  expect(culprits).toEqual(['a.zip', 'a.zip.csv', 'b.csv.gz', undefined]);
});
