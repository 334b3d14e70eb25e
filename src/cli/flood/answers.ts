import { SPECTRAL_BANDS, type Scaling, type Scene } from '../../core/flood';
import { memoiseByText } from '../../core/memo';
import { note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { Unanswered, type SceneReader } from '../../flood';
import { printNotes } from '../output';
import { text } from './text';

const FEWEST_WITNESSES = 3;
const MOST_ASKED = 12;

/** Patches cut from one product have the same size, bands and date. */
const batchOf = ({ grid, bandNames, time }: Scene): string =>
  JSON.stringify([grid.width, grid.height, bandNames, time]);

/**
 * Nobody can be asked on the command line. A patch of cloud or sand takes the scaling that the rest of its batch
 * agrees on, and any other open question names the option that answers it.
 */
export function answeringReader(reader: SceneReader, scenes: readonly Scene[]): SceneReader {
  const scalingOfBatch = memoiseByText(async (batch): Promise<Scaling | undefined> => {
    const members = scenes.filter((scene) => batchOf(scene) === batch);
    const step = Math.ceil(members.length / MOST_ASKED);
    const found: Scaling[] = [];
    for (const scene of members.filter((_, i) => i % step === 0)) {
      const pixels = await reader.reflectance(scene).catch(() => undefined);
      if (pixels) found.push(pixels.scaling);
    }
    const agreed = found.every(({ scale, offset }) => scale === found[0].scale && offset === found[0].offset);
    return agreed && found.length >= FEWEST_WITNESSES ? found[0] : undefined;
  });
  const reflectance: SceneReader['reflectance'] = (scene, progress) =>
    reader.reflectance(scene, progress).catch(async (error: unknown) => {
      if (!(error instanceof Unanswered)) throw error;
      const question = error.message;
      if (error.question.about === 'bands') {
        const bands = SPECTRAL_BANDS.map((band) => scene.bands[band] + 1).join();
        throw new Problem(text.giveBands, { question, bands });
      }
      const scaling = await scalingOfBatch(batchOf(scene));
      if (!scaling) throw new Problem(text.giveScaling, { question });
      printNotes([note(text.scaledLikeOthers, { scene: scene.name })]);
      return reader.reflectance({ ...scene, scaling }, progress);
    });
  return { ...reader, reflectance };
}
