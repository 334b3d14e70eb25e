import { sep } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { rounded, type Cell } from '../../core/csv';
import { mapFewAtATime } from '../../core/few-at-a-time';
import type { Scene, SceneReading } from '../../core/flood';
import { note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, stage } from '../../core/progress';
import { pooledIou, SCALINGS, scenesAtOnce, WaterMapper, type MaskOverlap } from '../../flood';
import { bandsFrom, sceneReader } from '../../formats';
import { boundsOfGrid, isPlaced } from '../../vision/raster/projection';
import { answeringReader } from '../flood/answers';
import { inflateNatively } from '../flood/inflate';
import { prepareFolder, writeGisFiles, writePng } from '../flood/masks';
import { scenesAt } from '../flood/scenes';
import { text } from '../flood/text';
import { decodeImage } from '../images';
import { printNotes, printProgress, printTable } from '../output';

interface Options {
  at: string;
  out: string;
  train?: string;
  earlier?: string;
  bands?: SceneReading['bands'];
  scaling?: keyof typeof SCALINGS;
  gis?: boolean;
}

function parseBands(list: string): SceneReading['bands'] {
  if (!/^[1-9]\d*(, ?[1-9]\d*){3}$/.test(list))
    throw new InvalidArgumentError('Give four numbers, such as 2,3,4,8.');
  return bandsFrom(list.split(',').map((band) => Number(band) - 1));
}

async function trainingAt(path: string, reading: Partial<SceneReading>): Promise<Scene[]> {
  const masked = (await scenesAt(path, reading)).filter(({ truth }) => truth);
  if (!masked.length) throw new Problem(text.noMasks, { path });
  return masked;
}

async function floodMap({ at, out, train, earlier, bands, scaling, gis }: Options): Promise<void> {
  inflateNatively();
  const reading = {
    ...(bands && { bands, bandsUnsure: false }),
    ...(scaling && { scaling: SCALINGS[scaling] }),
  };
  const scenes = await scenesAt(at, reading);
  await prepareFolder(out, [at, train]);
  const training = train ? await trainingAt(train, reading) : [];
  const [before] = earlier ? await scenesAt(earlier, reading) : [];
  const unplaced = before && [before, ...scenes].find(({ grid }) => !isPlaced(grid));
  if (unplaced) throw new Problem(text.unplaced, { scene: unplaced.name });

  const reader = answeringReader(sceneReader(decodeImage), [...scenes, ...training]);
  const mapper = new WaterMapper(reader, { revisits: false });
  if (train) await mapper.train({ scenes, training }, printProgress);
  const overlaps: MaskOverlap[] = [];
  // The earlier scene is kept only once it has been mapped, so scenes that need it go one by one.
  const atOnce = before ? 1 : scenesAtOnce(scenes);
  const mapOne = async (scene: Scene): Promise<Cell[]> => {
    const { grid, name } = scene;
    const index = scenes.indexOf(scene);
    const progress =
      atOnce > 1 ? noProgress : stage(printProgress, index / scenes.length, (index + 1) / scenes.length);
    const water = await mapper.map(scene, { scenes, training, before }, progress);
    const { pixels, squareMetres, overlap, maskFault } = water;
    if (maskFault) throw new Problem(maskFault);
    if (overlap) overlaps.push(overlap);
    // A name from a study is not a file's, and must not lead out of the folder.
    const stem = `${out}${sep}${name.replaceAll(/[/\\]/g, '_')}`;
    await writePng(`${stem}.png`, water.mask, grid);
    if (gis) await writeGisFiles(stem, scene, water);
    return [
      name,
      pixels,
      rounded(squareMetres / 1e6, 4),
      overlap && rounded(pooledIou([overlap]), 4),
      ...(isPlaced(grid) ? boundsOfGrid(grid) : [NaN, NaN, NaN, NaN]).map((edge) => rounded(edge, 6)),
    ];
  };
  const rows = await mapFewAtATime(scenes, mapOne, { atOnce, progress: printProgress });
  printTable(['scene', 'water_pixels', 'water_km2', 'iou', 'west', 'south', 'east', 'north'], rows);
  if (overlaps.length)
    printNotes([note(text.iou, { count: overlaps.length, iou: pooledIou(overlaps).toFixed(3) })]);
}

export const command = new Command('flood-map')
  .summary('find the water in satellite scenes')
  .description(
    'Write <name>.png (water 255, else 0) for each GeoTIFF, and print the area and bounds of each. Where a scene ' +
      'has a mask beside it, IoU is printed too, and pooled on standard error.',
  )
  .requiredOption(
    '--at <path>',
    'a GeoTIFF with blue, green, red and near infrared, a folder of them, or a study',
  )
  .requiredOption('--out <folder>', 'where to write the masks')
  .option(
    '--train <folder>',
    'scenes with their masks, to train a classifier; without it, spectral rules decide',
  )
  .option('--earlier <file>', 'a scene from before the flood, whose water is left out')
  .option(
    '--bands <b,g,r,nir>',
    'the four bands, counting from 1 (default: by their names or the product’s)',
    parseBands,
  )
  .addOption(
    new Option(
      '--scaling <kind>',
      'how reflectance is stored (default: from the metadata, else the values)',
    ).choices(Object.keys(SCALINGS)),
  )
  .option('--gis', 'also write <name>.mask.tif and <name>.geojson')
  .addHelpText(
    'after',
    `
Examples:
  kazemichi flood-map --at scenes/ --out masks/
  kazemichi flood-map --at after.tif --earlier before.tif --out masks/ --gis`,
  )
  .action(floodMap);
