import { nanoid } from 'nanoid';
import type { Scene } from '../../core/flood';
import type { LonLat } from '../../core/geo';
import { memoise, memoiseLast } from '../../core/memo';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { noProgress, stage, type Progress } from '../../core/progress';
import type { RgbImage } from '../../vision/image';
import { isPlaced } from '../../vision/raster/projection';
import type { SeenArea } from '../fusion/evidence';
import { overlapOf, type MaskOverlap } from '../metrics';
import { extentOf, floodedAreasOf, type Extent, type FloodedArea } from './areas';
import { classifyWater } from './classify';
import { DRY, UNSEEN } from './mask';
import { separateFlood } from './permanent';
import { pictureOfScene } from './picture';
import { surveyOf, type Survey } from './pixel-features';
import { Unanswered, type SceneQuestion } from './question';
import { recentResults, type RecentResults } from './recent';
import type { Reflectance, SceneReader } from './reflectance';
import { applyStrokes, spreadStrokes } from './strokes';
import { trainOnScenes, type ModelFor } from './training';

export interface WaterInputs {
  /** Among them is any that a scene names as its `earlier`. */
  scenes: readonly Scene[];
  /** Scenes whose true masks train a classifier. Without any, spectral rules decide. */
  training?: readonly Scene[];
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
  overlap?: MaskOverlap;
  /** Why its true mask could not be used. */
  maskFault?: Note;
}

export interface WaterMap extends SceneWater {
  mask: Uint8Array;
  /** Outlined when first asked for. A scene without coordinates has none. */
  areas: () => FloodedArea[];
}

/** What was found in all the scenes. One that has a question, or rests on one that has, is left out. */
export interface AllWater {
  scenes: Record<string, SceneWater | undefined>;
  /** Of all scenes but those from before the flood. */
  areas: SeenArea[];
  questions: SceneQuestion[];
}

const pixelsOf = ({ grid }: Scene): number => grid.width * grid.height;
const readingKey = ({ id, bands, bandsUnsure, scaling, noData }: Scene): string =>
  JSON.stringify([id, bands, bandsUnsure, scaling, noData]);
const maskKey = (scene: Scene, training: readonly Scene[]): string =>
  JSON.stringify([readingKey(scene), scene.strokes, training.map(readingKey)]);

/** Finds the water in scenes. It keeps each step's recent results, so a stroke or a setting redoes little. */
export class WaterMapper {
  private readonly surveys: RecentResults<Survey>;
  private readonly masks: RecentResults<Uint8Array>;
  private readonly maps: RecentResults<WaterMap>;
  private readonly earlierMask = recentResults<Uint8Array>(0);
  private readonly models = recentResults<ModelFor>(0);
  private readonly identityOf = memoise(() => nanoid());

  /** `revisits` is false for a caller that asks about each scene once, which saves memory. */
  constructor(
    private readonly reader: SceneReader,
    { revisits = true } = {},
  ) {
    const megapixel = revisits ? 1e6 : 0;
    this.surveys = recentResults(20 * megapixel);
    this.masks = recentResults(70 * megapixel);
    this.maps = recentResults(70 * megapixel);
  }

  /** Mapping trains when it must. Training beforehand reports its progress. */
  train({ scenes, training = [] }: WaterInputs, progress: Progress = noProgress): Promise<ModelFor> {
    const heldOut = training.some(({ id }) => scenes.some((scene) => scene.id === id));
    return this.models([heldOut, ...training.map(readingKey)].join(), 1, () =>
      trainOnScenes(training, { reader: this.reader, heldOut }, progress),
    );
  }

  /** The flood in one scene. Water in `before`, or else in the scene that it names, is permanent. */
  map(
    scene: Scene,
    inputs: WaterInputs & { before?: Scene },
    progress: Progress = noProgress,
  ): Promise<WaterMap> {
    const { grid } = scene;
    const { scenes, training = [], before = scenes.find(({ name }) => name === scene.earlier) } = inputs;
    const polygons = inputs.mapWater?.length ? inputs.mapWater : undefined;
    const beforeKey = before ? maskKey(before, training) : '';
    const key = [maskKey(scene, training), beforeKey, polygons && this.identityOf(polygons)];
    return this.maps(key.join(), pixelsOf(scene), async () => {
      const usual = (): Promise<Uint8Array> => this.waterOf(before!, inputs, stage(progress, 0, 0.45));
      const earlier =
        before && isPlaced(before.grid)
          ? { grid: before.grid, values: await this.earlierMask(beforeKey, 1, usual) }
          : undefined;
      const water = await this.waterOf(scene, inputs, stage(progress, earlier ? 0.45 : 0, 0.9));
      const separated = isPlaced(grid) && Boolean(earlier ?? polygons);
      const mask = separated ? separateFlood(water, grid, { earlier, polygons }) : water;
      const areas = memoiseLast(() => (isPlaced(grid) ? floodedAreasOf(mask, grid) : []));
      return { mask, areas, separated, ...extentOf(mask, grid), ...(await this.score(scene, water)) };
    });
  }

  async mapAll(inputs: WaterInputs, progress: Progress = noProgress): Promise<AllWater> {
    const { scenes, training } = inputs;
    const questions: SceneQuestion[] = [];
    const ask = (error: unknown): undefined => {
      if (!(error instanceof Unanswered)) throw error;
      if (!questions.some(({ scene }) => scene === error.question.scene)) questions.push(error.question);
    };
    const start = training?.length ? 0.6 : 0;
    if (start && !(await this.train(inputs, stage(progress, 0, start)).catch(ask)))
      return { scenes: {}, areas: [], questions };
    const share = (1 - start) / scenes.length;
    const found: [string, SceneWater][] = [];
    let seen: SeenArea[] = [];
    for (const [i, scene] of scenes.entries()) {
      const step = stage(progress, start + i * share, start + (i + 1) * share);
      const map = await this.map(scene, inputs, step).catch(ask);
      if (!map) continue;
      const { mask: _mask, areas, ...water } = map;
      found.push([scene.name, water]);
      if (scenes.some(({ earlier }) => earlier === scene.name)) continue;
      seen = seen.concat(areas().map((area) => ({ ...area, scene: scene.name, time: scene.time })));
    }
    return { scenes: Object.fromEntries(found), areas: seen, questions };
  }

  /** What one more spreading of a scene's strokes would change: `WATER` or `DRY` there, and elsewhere `UNSEEN`. */
  async previewSpread(
    scene: Scene,
    inputs: WaterInputs,
  ): Promise<{ change: Uint8Array; gained: Extent; lost: Extent }> {
    const now = await this.waterOf(scene, inputs, noProgress);
    const next = await this.waterOf({ ...scene, strokes: spreadStrokes(scene.strokes) }, inputs, noProgress);
    const change = next.map((value, pixel) => (value === now[pixel] ? UNSEEN : value));
    return { change, gained: extentOf(change, scene.grid), lost: extentOf(change, scene.grid, DRY) };
  }

  /** A scene as the eye or an infrared film would see it, and the scaling that its values were read by. */
  async picture(
    scene: Scene,
    { infrared }: { infrared: boolean },
    progress: Progress = noProgress,
  ): Promise<{ image: RgbImage; scaling: Reflectance['scaling'] }> {
    const pixels = (await this.survey(scene, progress)).scene;
    return { image: pictureOfScene(pixels, infrared), scaling: pixels.scaling };
  }

  private survey(scene: Scene, progress: Progress): Promise<Survey> {
    return this.surveys(readingKey(scene), pixelsOf(scene), async () =>
      surveyOf(await this.reader.reflectance(scene, stage(progress, 0, 0.7)), stage(progress, 0.7, 1)),
    );
  }

  /** All the water of a scene: by the rules or the trained model, then corrected by its strokes. */
  private waterOf(scene: Scene, inputs: WaterInputs, progress: Progress): Promise<Uint8Array> {
    const { training = [] } = inputs;
    return this.masks(maskKey(scene, training), pixelsOf(scene), async () => {
      if (scene.strokes.length) {
        const found = await this.waterOf({ ...scene, strokes: [] }, inputs, progress);
        return applyStrokes((await this.survey(scene, noProgress)).scene, found, scene.strokes);
      }
      if (!training.length) return (await this.survey(scene, progress)).ruled;
      const model = (await this.train(inputs))(scene);
      return classifyWater(await this.survey(scene, stage(progress, 0, 0.5)), model, stage(progress, 0.5, 1));
    });
  }

  private async score(scene: Scene, water: Uint8Array): Promise<Partial<SceneWater>> {
    try {
      return scene.truth ? { overlap: overlapOf(water, await this.reader.truth(scene)) } : {};
    } catch (error) {
      return { maskFault: explain(error) };
    }
  }
}
