import type { Post, Scene } from '../core/flood';
import type { Progress } from '../core/progress';
import {
  joinEvidence,
  pictureOfMask,
  PostRanker,
  WaterMapper,
  type RankingOptions,
  type Sighting,
  type WaterInputs,
} from '../flood';
import { areasAsFile, maskAsGeoTiff, readFloodFilesInZones, sceneReader } from '../formats';
import { decodeImage } from './decode-image';
import { encodeImage } from './encode-image';
import { serve } from './serve';

type SceneInputs = WaterInputs & { scene: Scene };

const ranker = new PostRanker(decodeImage);
const mapper = new WaterMapper(sceneReader(decodeImage));

const jobs = {
  simulate: async (_input: object) => (await import('../demo')).simulateFlood(encodeImage),
  read: readFloodFilesInZones,
  rank: ({ posts, ...options }: RankingOptions & { posts: Post[] }, progress: Progress) =>
    ranker.rank(posts, options, progress),
  water: (inputs: WaterInputs, progress: Progress) => mapper.mapAll(inputs, progress),
  join: async ({ sightings, ...inputs }: WaterInputs & { sightings: Sighting[] }) =>
    joinEvidence((await mapper.mapAll(inputs)).areas, sightings),
  picture: ({ scene, infrared }: { scene: Scene; infrared: boolean }, progress: Progress) =>
    mapper.picture(scene, { infrared }, progress),
  maskPicture: async ({ scene, colours, ...inputs }: SceneInputs & { colours: Record<number, number[]> }) =>
    pictureOfMask((await mapper.map(scene, inputs)).mask, scene.grid, colours),
  async previewSpread({ scene, colours, ...inputs }: SceneInputs & { colours: Record<number, number[]> }) {
    const { change, ...extents } = await mapper.previewSpread(scene, inputs);
    return { ...extents, image: pictureOfMask(change, scene.grid, colours) };
  },
  async export({
    scene,
    format,
    simulated,
    ...inputs
  }: SceneInputs & { format: 'tif' | 'geojson'; simulated: boolean }) {
    const { mask, areas, separated } = await mapper.map(scene, inputs);
    const provenance = { separated, simulated };
    return format === 'tif'
      ? maskAsGeoTiff(scene, mask, provenance)
      : areasAsFile(scene, areas(), provenance);
  },
};

export type FloodJobs = typeof jobs;

serve(jobs);
