import type { Scene } from '../../core/flood';
import type { LonLat } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { noProgress, stage, type Progress } from '../../core/progress';
import type { SeenArea } from '../../flood/fusion/evidence';
import { isPlaced } from '../../flood/grid/projection';
import { overlapOf, type Overlap } from '../../flood/metrics';
import { extentOf, floodedAreasOf, type FloodedArea } from '../../flood/water/areas';
import { separateFlood } from '../../flood/water/permanent';
import { readTruth } from '../../formats/flood/truth';
import { decodeImage } from '../decode-image';
import { maskKey, trainedOn, waterMask, type Training } from './masks';
import { recentResults } from './recent';

export interface WaterInputs {
  scenes: Scene[];
  /** Whether to learn from the scenes' masks. */
  train: boolean;
  /** The map's own water. */
  mapWater?: LonLat[][][];
}

/** What was found in one scene. */
export interface SceneWater {
  /** Whether permanent water was told from the flood, and so left out of the rest. */
  separated: boolean;
  pixels: number;
  squareMetres: number;
  /** With its true mask. */
  overlap?: Overlap;
  /** Why its true mask could not be used. */
  maskFault?: Note;
}

interface Mapped extends SceneWater {
  mask: Uint8Array;
  areas: FloodedArea[];
}

const results = recentResults<Mapped>(70e6, ({ mask }) => mask.length);
const identityOf = memoise(() => crypto.randomUUID());

async function trainingFor(
  { scenes, train }: WaterInputs,
  progress: Progress,
): Promise<Training | undefined> {
  const masked = scenes.filter(({ truth }) => truth);
  return train && masked.length ? trainedOn(masked, progress) : undefined;
}

async function scored(scene: Scene, water: Uint8Array): Promise<Partial<SceneWater>> {
  try {
    return scene.truth ? { overlap: overlapOf(water, await readTruth(scene, scene.truth, decodeImage)) } : {};
  } catch (error) {
    return { maskFault: explain(error) };
  }
}

export async function mapScene(
  scene: Scene,
  inputs: WaterInputs,
  progress: Progress = noProgress,
): Promise<Mapped> {
  const { grid } = scene;
  const training = await trainingFor(inputs, noProgress);
  const before = inputs.scenes.find(({ name }) => name === scene.earlier);
  const polygons = inputs.mapWater?.length ? inputs.mapWater : undefined;
  const key = [
    maskKey(scene, training),
    before && maskKey(before, training),
    polygons && identityOf(polygons),
  ];
  return results(key.join(), async () => {
    const earlier =
      before && isPlaced(before.grid)
        ? { grid: before.grid, values: await waterMask(before, training, stage(progress, 0, 0.45)) }
        : undefined;
    const water = await waterMask(scene, training, stage(progress, earlier ? 0.45 : 0, 0.9));
    const separated = isPlaced(grid) && Boolean(earlier ?? polygons);
    const mask = separated ? separateFlood(water, grid, { earlier, polygons }) : water;
    const areas = isPlaced(grid) ? floodedAreasOf(mask, grid) : [];
    return { mask, areas, separated, ...extentOf(mask, grid), ...(await scored(scene, water)) };
  });
}

/** One entry for each scene, and the flooded areas of all but those from before the flood. */
export async function mapScenes(
  inputs: WaterInputs,
  progress: Progress,
): Promise<{ scenes: Record<string, SceneWater | undefined>; areas: SeenArea[] }> {
  const { scenes } = inputs;
  const start = (await trainingFor(inputs, stage(progress, 0, 0.6))) ? 0.6 : 0;
  const share = (1 - start) / scenes.length;
  const found: [string, SceneWater][] = [];
  let seen: SeenArea[] = [];
  for (const [i, scene] of scenes.entries()) {
    const step = stage(progress, start + i * share, start + (i + 1) * share);
    const { mask: _mask, areas, ...water } = await mapScene(scene, inputs, step);
    found.push([scene.name, water]);
    if (scenes.some(({ earlier }) => earlier === scene.name)) continue;
    seen = seen.concat(areas.map((area) => ({ ...area, scene: scene.name, time: scene.time })));
  }
  return { scenes: Object.fromEntries(found), areas: seen };
}
