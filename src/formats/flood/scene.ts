import { range } from 'd3';
import { SPECTRAL_BANDS, type Scaling, type Scene } from '../../core/flood';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';
import { toReflectance, type Reflectance } from '../../flood';
import { cornersOfGrid, definitionOf, isPlaced } from '../../vision/raster/projection';
import { stemOf } from '../source';
import { findBands } from './band-order';
import { text } from './text';
import { openTiff, readBands, type Tiff } from './tiff';

type Metadata = Record<string, unknown> | null;

function declaredScaling(band: Metadata): Scaling | undefined {
  const [scale, offset] = [Number(band?.SCALE ?? 1), Number(band?.OFFSET ?? 0)];
  return scale > 0 && scale !== 1 ? { scale, offset } : undefined;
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
  const { bands, guessed } = findBands(bandNames);
  const corners = isPlaced(grid) && definitionOf(grid.placement.epsg) ? cornersOfGrid(grid) : undefined;
  const mappable =
    !grid.placement || corners?.every(([lon, lat]) => Math.abs(lon) <= 360 && Math.abs(lat) <= 90);
  const noData = image.getGDALNoData() ?? NaN;
  const order = SPECTRAL_BANDS.map((band) => bands[band] + 1).join(', ');
  return {
    scene: {
      id: crypto.randomUUID(),
      name: stemOf(name),
      file,
      grid: mappable ? grid : { ...grid, placement: undefined },
      corners: mappable ? corners : undefined,
      bandNames,
      bands,
      scaling: declaredScaling(metadata[bands.nir]),
      noData: Number.isFinite(noData) ? noData : undefined,
      time: takenAt(stemOf(name), general),
      strokes: [],
    },
    notes: [
      ...(guessed ? [note(text.bandsGuessed, { file: name, count, bands: order })] : []),
      ...(mappable ? [] : [note(text.unknownProjection, { file: name })]),
    ],
  };
}

export async function readReflectance(scene: Scene, progress: Progress = noProgress): Promise<Reflectance> {
  const samples = SPECTRAL_BANDS.map((band) => scene.bands[band]);
  const [blue, green, red, nir] = await readBands(await openTiff(scene.file, scene.name), samples, progress);
  return toReflectance({ blue, green, red, nir }, scene.grid, scene);
}
