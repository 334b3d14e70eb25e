import { zlibSync } from 'fflate';
import { writeArrayBuffer } from 'geotiff';
import type { Grid, Placement } from '../../core/flood';
import { isGeographic } from '../../vision/raster/projection';

const DEFLATE = 8;

interface TiffContent {
  grid: Grid;
  /** Row by row, with the bands of each pixel together. */
  values: Uint8Array | Uint16Array;
  noData: number;
  description: string;
}

function placementTags({ epsg, transform }: Placement): object {
  const [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow] = transform;
  const northUp = !xPerRow && !yPerColumn && yPerRow < 0;
  return {
    GTRasterTypeGeoKey: 1,
    ...(isGeographic(epsg)
      ? { GTModelTypeGeoKey: 2, GeographicTypeGeoKey: epsg }
      : { GTModelTypeGeoKey: 1, ProjectedCSTypeGeoKey: epsg }),
    ...(northUp
      ? { ModelTiepoint: [0, 0, 0, x, y, 0], ModelPixelScale: [xPerColumn, -yPerRow, 0] }
      : {
          ModelTransformation: [xPerColumn, xPerRow, 0, x, yPerColumn, yPerRow, 0, y, 0, 0, 0, 0, 0, 0, 0, 1],
        }),
  };
}

/** Without these the library would stretch the image over the whole globe. */
const UNPLACED = { GeographicTypeGeoKey: undefined, ModelPixelScale: [1, 1, 0] };

function bigEndian(values: Uint8Array | Uint16Array): Uint8Array {
  if (values instanceof Uint8Array) return values;
  return new Uint8Array(values.map((value) => (value >> 8) | (value << 8)).buffer);
}

/** The library writes the header only: its own pixels are uncompressed and take a second a million. */
export function writeTiff({ grid, values, noData, description }: TiffContent): Blob {
  const { width, height, placement } = grid;
  const perBand = (value: number): number[] => Array(values.length / (width * height)).fill(value);
  const strip = zlibSync(bigEndian(values), { level: 1 });
  const header = writeArrayBuffer(new Uint8Array(1), {
    width,
    height,
    Compression: DEFLATE,
    BitsPerSample: perBand(8 * values.BYTES_PER_ELEMENT),
    SampleFormat: perBand(1),
    SamplesPerPixel: perBand(1).length,
    ExtraSamples: perBand(0).slice(1),
    StripByteCounts: [strip.length],
    GDAL_NODATA: String(noData),
    ImageDescription: description,
    ...(placement ? placementTags(placement) : UNPLACED),
  } as Parameters<typeof writeArrayBuffer>[1]);
  return new Blob([header.slice(0, -1), strip], { type: 'image/tiff' });
}
