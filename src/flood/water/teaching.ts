import type { Scene } from '../../core/flood';
import { noProgress, stage, type Progress } from '../../core/progress';
import { classifyWater } from './classify';
import { examplesFromMask, examplesFromStrokes, paintStrokes, type Examples } from './examples';
import { UNSEEN } from './mask';
import { surveyOf, type Survey } from './pixel-features';
import type { Reflectance } from './reflectance';
import { hasBothKinds, trainOnPixels, type WaterModel } from './train';

/** How many pixels are learnt from, in all. Neighbours say much the same, so more would add little. */
const MOST_EXAMPLES = 200_000;
const SCENE_FOLDS = 3;

/** Gets a scene's pixels and its true mask out of its files. */
export type ReadLabelled = (scene: Scene) => Promise<{ pixels: Reflectance; truth: Uint8Array }>;

/** The examples of each scene, which is let go before the next is read. */
export async function examplesOfScenes(
  scenes: readonly Scene[],
  read: ReadLabelled,
  progress: Progress = noProgress,
): Promise<Examples[][]> {
  const examples: Examples[][] = [];
  for (const scene of scenes) {
    const { pixels, truth } = await read(scene);
    progress(
      examples.push(examplesFromMask(surveyOf(pixels), truth, MOST_EXAMPLES / scenes.length)) / scenes.length,
    );
  }
  return examples;
}

/** For each scene a model that never saw its mask, so that the mask can score it. Needs two scenes or more. */
export function trainHeldOut(examples: readonly Examples[][], progress: Progress = noProgress): WaterModel[] {
  const folds = Math.min(SCENE_FOLDS, examples.length);
  const models = Array.from({ length: folds }, (_, fold) => {
    const others = examples.filter((_scene, index) => index % folds !== fold);
    return trainOnPixels(others.flat(), stage(progress, fold / folds, (fold + 1) / folds));
  });
  return examples.map((_, index) => models[index % folds]);
}

/** Corrects the survey's mask wherever the ground looks like what was painted. Painted pixels stay as painted. */
export function applyStrokes(
  survey: Survey,
  strokes: Scene['strokes'],
  progress: Progress = noProgress,
): Uint8Array {
  const painted = paintStrokes(survey.scene, strokes);
  const examples = examplesFromStrokes(survey, painted);
  // Strokes that only agree with a scene of one kind have nothing to teach.
  const mask = hasBothKinds(examples)
    ? classifyWater(survey, trainOnPixels(examples, stage(progress, 0, 0.5)), stage(progress, 0.5, 1))
    : survey.ruled.slice();

  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (painted[pixel] !== UNSEEN && mask[pixel] !== UNSEEN) mask[pixel] = painted[pixel];
  }
  return mask;
}
