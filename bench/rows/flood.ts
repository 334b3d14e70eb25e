import { range } from 'd3';
import { seededRandom } from '../../src/core/random';
import { HOUR } from '../../src/core/time';
import { simulatePosts } from '../../src/demo/flood/posts';
import { overlapOf, pooledIou } from '../../src/flood/metrics';
import { rankPosts } from '../../src/flood/posts/rank';
import { floodedAreasOf } from '../../src/flood/water/areas';
import { classifyWater } from '../../src/flood/water/classify';
import { examplesFromMask } from '../../src/flood/water/examples';
import { surveyOf } from '../../src/flood/water/pixel-features';
import { fitWaterModel } from '../../src/flood/water/model';
import { readPosts } from '../../src/formats/flood/dirsm';
import { readFloodFiles } from '../../src/formats/flood/import';
import { readReflectance } from '../../src/formats/flood/scene';
import { writeTiff } from '../../src/formats/flood/write-tiff';
import { peakMegabytes, rowAlone, timed, type Benchmark, type BenchRow } from '../row';

const SIDE = 4096;
const POSTS = 10_000;
const MUD = [800, 1300, 1500, 800];
const FIELDS = [
  [350, 700, 450, 3500],
  [900, 1300, 1700, 2400],
  [500, 850, 700, 2800],
];

/** Noisy fields with winding sheets of muddy water, as a deflated GeoTIFF. */
function floodPlain(side: number): { file: Blob; truth: Uint8Array } {
  const { uniform } = seededRandom(1);
  const [values, truth] = [new Uint16Array(4 * side * side), new Uint8Array(side * side)];
  const waves = range(side).map((at) => Math.sin(at / 61) + 0.3 * Math.sin(at / 7));
  for (let y = 0, pixel = 0; y < side; y++) {
    for (let x = 0; x < side; x++, pixel++) {
      truth[pixel] = Number(waves[x] + waves[(y + (x >> 2)) % side] > 0.8);
      const spectrum = truth[pixel] ? MUD : FIELDS[((x >> 5) + 2 * (y >> 4)) % 3];
      const light = 0.9 + Math.floor(16 * uniform()) / 80;
      for (let band = 0; band < 4; band++) values[4 * pixel + band] = light * spectrum[band];
    }
  }
  const placement = { epsg: 32654, transform: [380_000, 10, 0, 3_960_000, 0, -10] as never };
  const grid = { width: side, height: side, placement };
  return { file: writeTiff({ grid, values, noData: 0, description: 'SIMULATED' }), truth };
}

async function surveyFile(file: Blob) {
  const { scenes } = await readFloodFiles([{ name: 'plain.tif', file }]);
  return surveyOf(await readReflectance(scenes[0]));
}

async function sceneRows(): Promise<BenchRow[]> {
  const [small, large] = [floodPlain(512), floodPlain(SIDE)];
  const iou = (mask: Uint8Array) => `IoU ${pooledIou([overlapOf(mask, large.truth)]).toFixed(3)} (simulated)`;
  const [untrainedMs, survey] = await timed(async () => {
    const surveyed = await surveyFile(large.file);
    floodedAreasOf(surveyed.ruled, { ...surveyed.scene, placement: surveyed.scene.placement! });
    return surveyed;
  });
  const lesson = await surveyFile(small.file);
  const [fitMs, model] = await timed(() => fitWaterModel(examplesFromMask(lesson, small.truth, 100_000)));
  const [trainedMs, mask] = await timed(() => classifyWater(survey, model));
  const memory = `peak ${peakMegabytes()} MB with the scene's making; budget 10 s and 1 GB`;
  return [
    rowAlone(
      'flood: 4096 × 4096 GeoTIFF to polygons, untrained',
      untrainedMs,
      `${iou(survey.ruled)}; ${memory}`,
    ),
    rowAlone('flood: train the classifier on 100,000 pixels', fitMs, 'simulated'),
    rowAlone('flood: the trained classifier on the same scene, once read', trainedMs, iou(mask)),
  ];
}

async function postRows(): Promise<BenchRow[]> {
  const { uniform } = seededRandom(2);
  const drafts = simulatePosts();
  const word = () =>
    Math.floor(36 ** 3 + 20_000 * uniform() ** 3)
      .toString(36)
      .replaceAll(/\d/g, (digit) => 'aeiouaeiou'[Number(digit)]);
  const images = range(POSTS).map((id) => {
    const { title, description, tags, label } = drafts[id % drafts.length].post;
    return {
      image_id: id,
      title: `${title} ${word()}`,
      description: `<p>${description}</p> ${range(20).map(word).join(' ')}`,
      user_tags: [...tags, ...range(4).map(word)],
      date_taken: new Date(Date.UTC(2019, 0) + 8000 * HOUR * uniform()).toISOString(),
      flood: Number(label),
    };
  });
  const json = JSON.stringify({ images });
  const [readMs, { posts }] = await timed(() => readPosts(json, 'posts.json'));
  const [rulesMs] = await timed(() => rankPosts(posts, { run: 'metadata' }));
  const [trainedMs] = await timed(() => rankPosts(posts, { run: 'metadata', train: true }));
  return [
    rowAlone(
      'flood: rank 10,000 posts by text',
      rulesMs,
      `budget 1 s; reading them takes ${Math.round(readMs)} ms`,
    ),
    rowAlone('flood: train on 10,000 posts and rank them', trainedMs, 'five penalties, five folds'),
  ];
}

const benchmark: Benchmark = async () => [...(await postRows()), ...(await sceneRows())];
export default benchmark;
