import { range } from 'd3';
import type { Scene } from '../../core/flood';
import { noProgress, stage, type Progress } from '../../core/progress';
import { classifyWater } from './classify';
import { examplesFromMask, examplesFromStrokes, paintStrokes, type LabelledPixels } from './examples';
import { UNSEEN } from './mask';
import { surveyOf, type Survey } from './pixel-features';
import { hasBothKinds, fitWaterModel, type WaterModel } from './model';
import type { SceneReader } from './reflectance';

/** How many pixels are learnt from, in all. Neighbours say much the same, so more would add little. */
const MOST_EXAMPLES = 200_000;
const SCENE_FOLDS = 3;

export type ModelFor = (scene: Scene) => WaterModel;

/** With `heldOut`, each of two or more scenes gets a model that never saw its mask, so that the mask can score it. */
export async function trainOnScenes(
  scenes: readonly Scene[],
  { reader, heldOut }: { reader: SceneReader; heldOut: boolean },
  progress: Progress,
): Promise<ModelFor> {
  const examples: LabelledPixels[][] = [];
  // One at a time, so that each is let go before the next is read.
  for (const scene of scenes) {
    const [pixels, truth] = await Promise.all([reader.reflectance(scene), reader.truth(scene)]);
    examples.push(examplesFromMask(surveyOf(pixels), truth, MOST_EXAMPLES / scenes.length));
    progress((0.4 * examples.length) / scenes.length);
  }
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

/** Corrects the survey's mask wherever the ground looks like what was painted. Painted pixels stay as painted. */
export function applyStrokes(
  survey: Survey,
  strokes: Scene['strokes'],
  progress: Progress = noProgress,
): Uint8Array {
  const painted = paintStrokes(survey.scene, strokes);
  const examples = examplesFromStrokes(survey, painted);
  // Strokes that only agree with a scene of one kind have nothing to train on.
  const mask = hasBothKinds(examples)
    ? classifyWater(survey, fitWaterModel(examples, stage(progress, 0, 0.5)), stage(progress, 0.5, 1))
    : survey.ruled.slice();

  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (painted[pixel] !== UNSEEN && mask[pixel] !== UNSEEN) mask[pixel] = painted[pixel];
  }
  return mask;
}
