import type { Scene } from '../../core/flood';
import { noProgress, stage, type Progress } from '../../core/progress';
import { classifyWater } from '../../flood/water/classify';
import { applyStrokes, examplesOfScenes, trainHeldOut } from '../../flood/water/teaching';
import { surveyOf, type Survey } from '../../flood/water/pixel-features';
import { trainOnPixels, type WaterModel } from '../../flood/water/train';
import { readReflectance } from '../../formats/flood/scene';
import { labelledReader } from '../../formats/flood/truth';
import { decodeImage } from '../decode-image';
import { recentResults } from './recent';

const MEGAPIXEL = 1e6;

const surveys = recentResults<Survey>(20 * MEGAPIXEL, ({ ruled }) => ruled.length);
const masks = recentResults<Uint8Array>(70 * MEGAPIXEL, (mask) => mask.length);
const trainings = recentResults<Training>(1, () => 1);

const readingKey = ({ id, bands, scaling, noData }: Scene): string =>
  JSON.stringify([id, bands, scaling, noData]);

export function surveyed(scene: Scene, progress: Progress = noProgress): Promise<Survey> {
  return surveys(readingKey(scene), async () =>
    surveyOf(await readReflectance(scene, stage(progress, 0, 0.7)), stage(progress, 0.7, 1)),
  );
}

export interface Training {
  id: string;
  modelFor: (scene: Scene) => WaterModel;
}

/** A scene with a mask gets a model that never saw that mask, unless it is the only one. */
export function trainedOn(masked: Scene[], progress: Progress): Promise<Training> {
  return trainings(masked.map(readingKey).join(), async () => {
    const examples = await examplesOfScenes(masked, labelledReader(decodeImage), stage(progress, 0, 0.4));
    const heldOut = masked.length > 1 ? trainHeldOut(examples, stage(progress, 0.4, 1)) : [];
    const models = new Map(heldOut.map((model, i) => [masked[i].id, model]));
    let whole: WaterModel | undefined;
    return {
      id: crypto.randomUUID(),
      modelFor: ({ id }) => models.get(id) ?? (whole ??= trainOnPixels(examples.flat())),
    };
  });
}

export const maskKey = (scene: Scene, training?: Training): string =>
  JSON.stringify([readingKey(scene), scene.strokes, training?.id]);

/** All the water of a scene: by the rules or the trained model, then corrected by its strokes. */
export function waterMask(
  scene: Scene,
  training: Training | undefined,
  progress: Progress,
): Promise<Uint8Array> {
  return masks(maskKey(scene, training), async () => {
    if (scene.strokes.length) {
      const ruled = await waterMask({ ...scene, strokes: [] }, training, stage(progress, 0, 0.3));
      return applyStrokes({ ...(await surveyed(scene)), ruled }, scene.strokes, stage(progress, 0.3, 1));
    }
    if (!training) return (await surveyed(scene, progress)).ruled;
    const survey = await surveyed(scene, stage(progress, 0, 0.5));
    return classifyWater(survey, training.modelFor(scene), stage(progress, 0.5, 1));
  });
}
