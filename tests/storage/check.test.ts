import { strFromU8, unzipSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyst } from '../../src/analysis';
import { boundsOfScenes } from '../../src/core/flood';
import { noProgress } from '../../src/core/progress';
import type { Study } from '../../src/core/study';
import { isoTime, wallClock } from '../../src/core/time';
import { drawScene } from '../../src/demo';
import { PostRanker } from '../../src/flood';
import { AlbumAnalyser, DEFAULT_STAY_SETTINGS, hiddenPlaces, writeContributions } from '../../src/lifelog';
import { readingsOf, summariseStudy, withoutRemoved } from '../../src/measurements';
import { packStudy, unpackStudy } from '../../src/storage';
import { buildGraph } from '../../src/streets';
import { blankImage } from '../../src/vision/image';
import { editedStudy } from './edited-study';
import { bytesOf, withManifest } from './files';

const decode = async () => blankImage({ width: 32, height: 32 });

/** Does with a study what the views do first. */
async function tryEveryPart(study: Study) {
  const { lifelog, flood } = study;
  const readings = readingsOf(study);
  readingsOf(withoutRemoved(study));
  summariseStudy(readings.stations, readings.traces);
  for (const time of readings.traces.time) isoTime(wallClock(readings.zone)(time));
  for (const source of ['stations', 'traces'] as const) {
    const asked = { ...readings, source, filter: {}, choice: { column: 'pm25', scale: 'us' } } as const;
    createAnalyst().summary(asked);
    createAnalyst().day({ ...asked, span: [1554076800000, 1554163200000] });
  }
  const traces = lifelog.diary ?? readings.traces;
  hiddenPlaces({ ...readings, ...lifelog, traces, settings: DEFAULT_STAY_SETTINGS });
  const album = { ...readings, ...lifelog };
  await new AlbumAnalyser({ decode, draw: drawScene }).estimate(album, noProgress);
  writeContributions(lifelog.contributions, false);
  await new PostRanker(decode).rank(flood.posts, { run: 'metadata' });
  boundsOfScenes(flood.scenes);
  if (study.streets) buildGraph(study.streets.lines);
  for (const { title, caption, link } of study.story) [title.ja, caption.ja, link].map((said) => said.trim());
  for (const { name, points } of study.routes) [name.en.trim(), points[1][1].toFixed()].join();
}

type Json = Record<string, unknown>;

const pathsIn = (value: unknown): string[][] =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

const at = (root: unknown, path: string[]) => path.reduce((value, key) => value[key] as Json, root as Json);

test('an edited file is called damaged, or else every part of it can be used', async () => {
  const file = await bytesOf(await packStudy(editedStudy()));
  const original = JSON.parse(strFromU8(unzipSync(file)['study.json'])).study;
  const paths = fc.constantFrom(...pathsIn(original));
  const nan = { $kazemichi: 'number', text: 'NaN' };
  const replacements = fc.oneof(
    fc.constantFrom(undefined, null, '', 'constructor', true, -1, 0, 0.5, 3, 1e18, nan, [], {}, [{}]),
    paths.map((path) => at(original, path)),
  );
  let opened = 0;
  const holds = async (path: string[], replacement: unknown) => {
    const edited = withManifest(file, (text) => {
      const manifest = JSON.parse(text);
      at(manifest.study, path.slice(0, -1))[path.at(-1)!] = replacement;
      return JSON.stringify(manifest);
    });
    const outcome = await unpackStudy(edited).catch((error: Error) => error.message);
    if (typeof outcome === 'string') return /damaged/.test(outcome);
    opened++;
    await tryEveryPart(outcome);
    return true;
  };
  await fc.assert(fc.asyncProperty(fc.noBias(paths), fc.noBias(replacements), holds), {
    seed: 11,
    numRuns: 1500,
  });
  expect(opened).toBeGreaterThan(100);
});
