import { SPECTRAL_BANDS, type FloodEvidence, type Scene } from '../../core/flood';
import { DAY, HOUR } from '../../core/time';
import { UNSEEN } from '../../flood';
import { bandsFrom, writeTiff } from '../../formats';
import type { RgbImage } from '../../vision/image';
import { DEMO_GRID, simulateScenes, type SimulatedScene } from './ground';
import { drawPhoto } from './photo';
import { simulatePosts } from './posts';
import { cornersOfGrid } from '../../vision/raster/projection';

function asScene({ bands, truth }: SimulatedScene, name: string, time: number): Scene {
  const values = new Uint16Array(SPECTRAL_BANDS.length * truth.length);
  SPECTRAL_BANDS.forEach((band, i) =>
    bands[band].forEach((value, pixel) => (values[SPECTRAL_BANDS.length * pixel + i] = value)),
  );
  const description = 'SIMULATED';
  return {
    id: name,
    name,
    file: writeTiff({ grid: DEMO_GRID, values, noData: 0, description }),
    truth: writeTiff({ grid: DEMO_GRID, values: truth, noData: UNSEEN, description }),
    grid: DEMO_GRID,
    corners: cornersOfGrid(DEMO_GRID),
    bandNames: [...SPECTRAL_BANDS],
    bands: bandsFrom([0, 1, 2, 3]),
    time,
    strokes: [],
  };
}

/** The demo's flood as files, so that it takes the same path as a user's. Its times count from the demo's moment. */
export async function simulateFlood(encode: (image: RgbImage) => Promise<Blob>): Promise<FloodEvidence> {
  const { before, during } = simulateScenes();
  const earlier = asScene(before, 'sumida-before', -10 * DAY);
  const posts = simulatePosts().map(async ({ post, view }, seed) => ({
    ...post,
    photo: await encode(drawPhoto(view, seed)),
  }));
  return {
    scenes: [{ ...asScene(during, 'sumida-flood', -3 * HOUR), earlier: earlier.name }, earlier],
    posts: await Promise.all(posts),
  };
}
