import { range } from 'd3';
import { mapFewAtATime } from '../../core/few-at-a-time';
import type { Scene } from '../../core/flood';
import { stage, type Progress } from '../../core/progress';
import { examplesFromMask, type LabelledPixels } from './examples';
import { surveyOf } from './pixel-features';
import { fitWaterModel, type WaterModel } from './model';
import type { SceneReader } from './reflectance';

/** How many pixels are learnt from, in all. Neighbours say much the same, so more would add little. */
const MOST_EXAMPLES = 100_000;
const SCENE_FOLDS = 3;

const PATCH_PIXELS = 2 ** 20;

/** Patches are read and written while others are worked on. A large scene is let go before the next is read. */
export const scenesAtOnce = (scenes: readonly Scene[]): number =>
  scenes.every(({ grid }) => grid.width * grid.height <= PATCH_PIXELS) ? 4 : 1;

export type ModelFor = (scene: Scene) => WaterModel;

/** With `heldOut`, each of two or more scenes gets a model that never saw its mask, so that the mask can score it. */
export async function trainOnScenes(
  scenes: readonly Scene[],
  { reader, heldOut }: { reader: SceneReader; heldOut: boolean },
  progress: Progress,
): Promise<ModelFor> {
  const learnFrom = async (scene: Scene): Promise<LabelledPixels[]> => {
    const [pixels, truth] = await Promise.all([reader.reflectance(scene), reader.truth(scene)]);
    return examplesFromMask(surveyOf(pixels), truth, MOST_EXAMPLES / scenes.length);
  };
  const atOnce = scenesAtOnce(scenes);
  const examples = await mapFewAtATime(scenes, learnFrom, { atOnce, progress: stage(progress, 0, 0.4) });
  const fitting = stage(progress, 0.4, 1);
  if (!heldOut || scenes.length < 2) {
    const model = fitWaterModel(examples.flat(), fitting);
    return () => model;
  }
  const folds = Math.min(SCENE_FOLDS, scenes.length);
  const models = range(folds).map((fold) => {
    const others = examples.filter((_scene, index) => index % folds !== fold);
    return fitWaterModel(others.flat(), stage(fitting, fold / folds, (fold + 1) / folds));
  });
  let whole: WaterModel | undefined;
  return ({ id }) => {
    const index = scenes.findIndex((scene) => scene.id === id);
    return index < 0 ? (whole ??= fitWaterModel(examples.flat())) : models[index % folds];
  };
}
