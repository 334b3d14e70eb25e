import { median, range } from 'd3';
import { nanoid } from 'nanoid';
import { SPECTRAL_BANDS, type Scaling, type Scene } from '../../core/flood';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { SCALINGS, scalingOf, toReflectance, Unanswered, type Reflectance } from '../../flood';
import { cornersOfGrid, definitionOf, isPlaced } from '../../vision/raster/projection';
import { stemOf } from '../source';
import { findBands } from './band-order';
import { sensorOf, statedScaling, type Metadata, type SceneLabels } from './product';
import { text } from './text';
import { openTiff, readBands, type Tiff } from './tiff';

function declaredScaling(band: Metadata): Scaling | undefined {
  const [scale, offset] = [Number(band?.SCALE ?? 1), Number(band?.OFFSET ?? 0)];
  if (scale > 0 && scale !== 1) return { scale, offset };
  // An offset declared alone is in the file's own ten-thousandths.
  return offset <= -1 ? { scale: 1e-4, offset: offset / 1e4 } : undefined;
}

/**
 * When the scene was taken, in UTC, as providers write it in metadata and file names. The TIFF's own date is
 * when the file was made, so it is not used.
 */
function takenAt(name: string, metadata: Metadata): number | undefined {
  const stated = Object.entries(metadata ?? {}).filter(([key]) => /acqui|sensing|start_time/i.test(key));
  const stamp = /(?<!\d)((?:19|20)\d\d)[-_]?(\d\d)[-_]?(\d\d)(?:[T_ ](\d\d):?(\d\d):?(\d\d)|(?!\d))/;
  for (const source of [...stated.map(([, value]) => String(value)), name]) {
    const [, year, month, day, hour = '00', minute = '00', second = '00'] = stamp.exec(source) ?? [];
    const time = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}Z`);
    if (year && !Number.isNaN(time)) return time;
  }
  return undefined;
}

/** What the header of a GeoTIFF says about its scene. */
export async function describeScene(tiff: Tiff, file: Blob): Promise<{ scene: Scene; notes: Note[] }> {
  const { name, image, grid } = tiff;
  const count = image.getSamplesPerPixel();
  if (count < SPECTRAL_BANDS.length) throw new Problem(text.fewBands, { file: name, count });
  // First and alone, because the library reports no metadata to a caller that asks while it is loading.
  const general = await image.getGDALMetadata();
  const metadata = await Promise.all(range(count).map((sample) => image.getGDALMetadata(sample)));
  const bandNames = metadata.map((band) => (typeof band?.DESCRIPTION === 'string' ? band.DESCRIPTION : ''));
  const { bands, basis } = findBands({ name, bandNames, metadata: general });
  const corners = isPlaced(grid) && definitionOf(grid.placement.epsg) ? cornersOfGrid(grid) : undefined;
  const mappable =
    !grid.placement || corners?.every(([lon, lat]) => Math.abs(lon) <= 360 && Math.abs(lat) <= 90);
  const noData = image.getGDALNoData() ?? NaN;
  const order = SPECTRAL_BANDS.map((band) => bands[band] + 1).join(', ');
  return {
    scene: {
      id: nanoid(),
      name: stemOf(name),
      file,
      grid: mappable ? grid : { ...grid, placement: undefined },
      corners: mappable ? corners : undefined,
      bandNames,
      bands,
      bandsUnsure: basis === 'guess' || undefined,
      scaling: declaredScaling(metadata[bands.nir]),
      noData: Number.isFinite(noData) ? noData : undefined,
      time: takenAt(stemOf(name), general),
      strokes: [],
    },
    notes: [
      ...(basis === 'usual' && count > SPECTRAL_BANDS.length
        ? [note(text.bandsUsual, { file: name, count, bands: order })]
        : []),
      ...(mappable ? [] : [note(text.unknownProjection, { file: name })]),
    ],
  };
}

/** Sentinel-2's band 10 sees only high cloud. Water vapour hides the ground, so it is nearly black in any scene. */
async function scalingByCirrus(tiff: Tiff, labels: SceneLabels): Promise<Scaling | undefined> {
  const { bandNames } = labels;
  const whole = bandNames.length === 13 && !bandNames.some(Boolean);
  const band = whole ? 10 : sensorOf(labels) === 'sentinel' ? bandNames.indexOf('B10') : -1;
  if (band < 0) return undefined;
  const [values] = await readBands(tiff, [band]);
  const sample = range(0, values.length, Math.ceil(values.length / 2000)).map((pixel) => values[pixel]);
  const level = median(sample.filter((value) => value > 0)) ?? 0;
  return level < 1000 ? SCALINGS.tenThousandths : level < 1200 ? SCALINGS.sentinel : undefined;
}

export async function readReflectance(scene: Scene, progress: Progress = noProgress): Promise<Reflectance> {
  const { name, grid, bandNames, noData } = scene;
  if (scene.bandsUnsure) {
    const asked = note(text.whichBands, { scene: name, count: bandNames.length });
    throw new Unanswered({ scene: name, about: 'bands', note: asked });
  }
  const tiff = await openTiff(scene.file, name);
  const samples = SPECTRAL_BANDS.map((band) => scene.bands[band]);
  const [blue, green, red, nir] = await readBands(tiff, samples, progress);
  const stored = { blue, green, red, nir };
  const labels = { name, bandNames, metadata: await tiff.image.getGDALMetadata() };
  const scaling =
    scene.scaling ??
    scalingOf(stored, grid, {
      noData,
      stated: statedScaling(labels),
      mayBeLandsat: sensorOf(labels) !== 'sentinel',
    }) ??
    (await scalingByCirrus(tiff, labels));
  if (!scaling)
    throw new Unanswered({ scene: name, about: 'offset', note: note(text.whichOffset, { scene: name }) });
  return toReflectance(stored, grid, { noData, scaling });
}
