import { BANDS, type FloodEvidence, type Scene } from '../../core/flood';
import { DAY, HOUR } from '../../core/time';
import { DEMO_GRID, simulateScenes, type SimulatedScene } from '../../demo/flood/ground';
import { drawPhoto } from '../../demo/flood/photo';
import { simulatePosts } from '../../demo/flood/posts';
import { cornersOf } from '../../flood/grid/projection';
import { UNSEEN } from '../../flood/water/mask';
import { bandsFrom } from '../../formats/flood/band-order';
import { writeTiff } from '../../formats/flood/write-tiff';
import { encodeImage } from '../encode-image';

function asScene({ bands, truth }: SimulatedScene, name: string, time: number): Scene {
  const values = new Uint16Array(BANDS.length * truth.length);
  BANDS.forEach((band, i) =>
    bands[band].forEach((value, pixel) => (values[BANDS.length * pixel + i] = value)),
  );
  const description = 'SIMULATED';
  return {
    id: name,
    name,
    file: writeTiff({ grid: DEMO_GRID, values, noData: 0, description }),
    truth: writeTiff({ grid: DEMO_GRID, values: truth, noData: UNSEEN, description }),
    grid: DEMO_GRID,
    corners: cornersOf(DEMO_GRID),
    bandNames: [...BANDS],
    bands: bandsFrom([0, 1, 2, 3]),
    time,
    strokes: [],
  };
}

/** The demo's flood as files, so that it takes the same path as a user's. Its times count from the demo's moment. */
export async function simulateFlood(): Promise<FloodEvidence> {
  const { before, during } = simulateScenes();
  const earlier = asScene(before, 'sumida-before', -10 * DAY);
  const posts = simulatePosts().map(async ({ post, view }, seed) => ({
    ...post,
    photo: await encodeImage(drawPhoto(view, seed)),
  }));
  return {
    scenes: [{ ...asScene(during, 'sumida-flood', -3 * HOUR), earlier: earlier.name }, earlier],
    posts: await Promise.all(posts),
  };
}
