import { GeoTIFF, type GeoTIFFImage, type TypedArray } from 'geotiff';
import type { Grid, Placement } from '../../core/flood';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { GEOGRAPHIC } from '../../vision/raster/projection';
import { text } from './text';

/** A whole Sentinel-2 tile fits. */
const MOST_MEGAPIXELS = 121;
/** A patch is quicker read at once than in its dozens of strips. */
const READ_WHOLE_BYTES = 2 ** 20;
const ROWS_PER_READ = 256;
const PIXEL_IS_POINT = 2;
const PROJECTED_MODEL = 1;

export interface Tiff {
  name: string;
  image: GeoTIFFImage;
  /** Its placement may be in a system that cannot be mapped. */
  grid: Grid;
}

type Source = Parameters<typeof GeoTIFF.fromSource>[0];

/** The library's own blob source needs a `FileReader`, which Node lacks. */
function sourceOf(file: Blob): Source {
  const whole = file.size <= READ_WHOLE_BYTES ? file.arrayBuffer() : undefined;
  const read = async (start: number, end: number): Promise<ArrayBuffer> =>
    whole ? (await whole).slice(start, end) : file.slice(start, end).arrayBuffer();
  const fetch: Source['fetch'] = (slices) =>
    Promise.all(slices.map(({ offset, length }) => read(offset, offset + length)));
  return { fetch } as Source;
}

function placementOf(image: GeoTIFFImage): Placement | undefined {
  const keys = image.getGeoKeys();
  const matrix = image.fileDirectory.getValue('ModelTransformation');
  const tie = image.fileDirectory.getValue('ModelTiepoint');
  const size = image.fileDirectory.getValue('ModelPixelScale');
  if (!keys?.GTModelTypeGeoKey && !keys?.GeographicTypeGeoKey && !keys?.ProjectedCSTypeGeoKey)
    return undefined;
  const projected = keys.GTModelTypeGeoKey === PROJECTED_MODEL || keys.ProjectedCSTypeGeoKey;
  const epsg: number = projected
    ? (keys.ProjectedCSTypeGeoKey ?? 0)
    : (keys.GeographicTypeGeoKey ?? GEOGRAPHIC);
  let transform: Placement['transform'];
  if (matrix) transform = [matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]];
  else if (tie && size)
    transform = [tie[3] - tie[0] * size[0], size[0], 0, tie[4] + tie[1] * size[1], 0, -size[1]];
  else return undefined;
  if (keys.GTRasterTypeGeoKey === PIXEL_IS_POINT) {
    transform[0] -= (transform[1] + transform[2]) / 2;
    transform[3] -= (transform[4] + transform[5]) / 2;
  }
  return { epsg, transform };
}

function unreadable(name: string): never {
  throw new Problem(text.notTiff, { file: name });
}

/** Reads only the header. */
export async function openTiff(file: Blob, name: string): Promise<Tiff> {
  const image = await GeoTIFF.fromSource(sourceOf(file))
    .then((tiff) => tiff.getImage())
    .catch(() => unreadable(name));
  const [width, height] = [image.getWidth(), image.getHeight()];
  if (!width || !height) unreadable(name);
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Problem(text.tooLarge, { file: name, width, height, most: MOST_MEGAPIXELS });
  }
  return { name, image, grid: { width, height, placement: placementOf(image) } };
}

/** Decodes some bands a few rows of tiles at a time, so that the other bands are never held whole. */
export async function readBands(
  { name, image, grid: { width, height } }: Tiff,
  samples: number[],
  progress: Progress = noProgress,
): Promise<TypedArray[]> {
  const count = image.getSamplesPerPixel();
  const absent = samples.find((sample) => !(sample >= 0 && sample < count));
  if (absent !== undefined) throw new Problem(text.noSuchBand, { file: name, count, band: absent + 1 });
  const bands = samples.map((sample) => image.getArrayForSample(sample, width * height));
  const rows = Math.ceil(ROWS_PER_READ / image.getTileHeight()) * image.getTileHeight();
  for (let top = 0; top < height; top += rows) {
    const bottom = Math.min(height, top + rows);
    const window = [0, top, width, bottom];
    const read = await image.readRasters({ samples, window }).catch(() => unreadable(name));
    bands.forEach((band, i) => band.set(read[i], top * width));
    progress(bottom / height);
  }
  return bands;
}
