import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { rounded, type Cell } from '../../core/csv';
import type { Scene, SceneReading } from '../../core/flood';
import { note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { stage, type Progress } from '../../core/progress';
import { boundsOfGrid, isPlaced, type PlacedGrid } from '../../flood/grid/projection';
import { overlapOf, pooledIou, type Overlap } from '../../flood/metrics';
import { extentOf } from '../../flood/water/areas';
import { classifyWater } from '../../flood/water/classify';
import { examplesOfScenes } from '../../flood/water/teaching';
import { separateFlood } from '../../flood/water/permanent';
import { surveyOf } from '../../flood/water/pixel-features';
import { SCALINGS } from '../../flood/water/scalings';
import { trainOnPixels, type WaterModel } from '../../flood/water/train';
import { bandsFrom } from '../../formats/flood/band-order';
import { readReflectance } from '../../formats/flood/scene';
import { labelledReader, readTruth } from '../../formats/flood/truth';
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

async function modelFrom(scenes: Scene[], path: string): Promise<WaterModel> {
  const masked = scenes.filter(({ truth }) => truth);
  if (!masked.length) throw new Problem(text.noMasks, { path });
  const examples = await examplesOfScenes(masked, labelledReader(decodeImage), stage(printProgress, 0, 0.5));
  return trainOnPixels(examples.flat(), stage(printProgress, 0.5, 1));
}

async function waterOf(
  scene: Scene,
  model?: WaterModel,
  progress: Progress = printProgress,
): Promise<Uint8Array> {
  const survey = surveyOf(await readReflectance(scene, stage(progress, 0, 0.6)));
  return model ? classifyWater(survey, model, stage(progress, 0.6, 1)) : survey.ruled;
}

function placed({ grid, name }: Scene): PlacedGrid {
  if (!isPlaced(grid)) throw new Problem(text.unplaced, { scene: name });
  return grid;
}

async function floodMap({ at, out, train, earlier, bands, scaling, gis }: Options): Promise<void> {
  const reading = { ...(bands && { bands }), ...(scaling && { scaling: SCALINGS[scaling] }) };
  const scenes = await scenesAt(at, reading);
  await prepareFolder(out, [at, train]);
  const model = train ? await modelFrom(await scenesAt(train, reading), train) : undefined;
  const [before] = earlier ? await scenesAt(earlier, reading) : [];
  const usual = before && { earlier: { grid: placed(before), values: await waterOf(before, model) } };
  const rows: Cell[][] = [];
  const overlaps: Overlap[] = [];
  for (const [index, scene] of scenes.entries()) {
    const { grid, name, truth } = scene;
    const water = await waterOf(
      scene,
      model,
      stage(printProgress, index / scenes.length, (index + 1) / scenes.length),
    );
    const mask = usual ? separateFlood(water, placed(scene), usual) : water;
    const overlap = truth && overlapOf(water, await readTruth(scene, truth, decodeImage));
    if (overlap) overlaps.push(overlap);
    await writePng(join(out, `${name}.png`), mask, grid);
    if (gis) await writeGisFiles(join(out, name), { scene, mask, separated: Boolean(usual) });
    const { pixels, squareMetres } = extentOf(mask, grid);
    rows.push([
      name,
      pixels,
      rounded(squareMetres / 1e6, 4),
      overlap && rounded(pooledIou([overlap]), 4),
      ...(isPlaced(grid) ? boundsOfGrid(grid) : [NaN, NaN, NaN, NaN]).map((edge) => rounded(edge, 6)),
    ]);
  }
  printProgress(1);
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
  .requiredOption('--at <path>', 'a GeoTIFF with blue, green, red and near infrared, or a folder of them')
  .requiredOption('--out <folder>', 'where to write the masks')
  .option(
    '--train <folder>',
    'scenes with their masks, to train a classifier; without it, spectral rules decide',
  )
  .option('--earlier <file>', 'a scene from before the flood, whose water is left out')
  .option(
    '--bands <b,g,r,nir>',
    'the four bands, counting from 1 (default: by their names or number)',
    parseBands,
  )
  .addOption(
    new Option('--scaling <kind>', 'how reflectance is stored (default: judged)').choices(
      Object.keys(SCALINGS),
    ),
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
