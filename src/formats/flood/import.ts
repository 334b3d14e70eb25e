import type { Post, Scene } from '../../core/flood';
import { centreOf, type Position } from '../../core/geo';
import type { Note } from '../../core/messages';
import { noProgress, type Progress } from '../../core/progress';
import { isPhotoName } from '../../vision/decoding';
import { boundsOfGrid, isPlaced } from '../../vision/raster/projection';
import { readPosts, type ZoneOf } from './dirsm';
import { isPostList, isTiff } from './recognise';
import { withoutRepeats } from './repeats';
import { describeScene } from './scene';
import { openTiff } from './tiff';

export interface NamedBlob {
  name: string;
  file: Blob;
}

/** What some files hold, before it joins a study. */
export interface FloodFiles {
  scenes: Scene[];
  /** Files that are the same as a scene already known: their own name, and that scene's id. */
  repeats: { name: string; of: string }[];
  posts: Post[];
  /** Masks and photos, which their names tie to scenes and posts. */
  pictures: NamedBlob[];
  notes: Note[];
}

/** Reads lists of posts and the headers of GeoTIFFs. Other kinds of file are passed over. */
export async function readFloodFiles(
  files: readonly NamedBlob[],
  zoneOf?: ZoneOf,
  progress: Progress = noProgress,
): Promise<FloodFiles> {
  const read: FloodFiles = { scenes: [], repeats: [], posts: [], pictures: [], notes: [] };
  for (const [index, { name, file }] of files.entries()) {
    if (isPhotoName(name)) read.pictures.push({ name, file });
    else if (/\.json$/i.test(name) || (!/\.tiff?$/i.test(name) && (await isPostList(file)))) {
      const { posts, notes } = readPosts(await file.text(), name, zoneOf);
      read.posts = read.posts.concat(posts);
      read.notes.push(...notes);
    } else if (/\.tiff?$/i.test(name) || (await isTiff(file))) {
      const tiff = await openTiff(file, name);
      if (tiff.image.getSamplesPerPixel() === 1) read.pictures.push({ name, file });
      else {
        const { scene, notes } = await describeScene(tiff, file);
        read.scenes.push(scene);
        read.notes.push(...notes);
      }
    }
    progress((index + 1) / files.length);
  }
  return read;
}

/**
 * Reads files for a study that has the scenes `held`. Clocks are read in the zone of their position, and that of the
 * first thing with one is given for a new study.
 */
export async function readFloodFilesInZones(
  { files, zone, held }: { files: readonly NamedBlob[]; zone: string; held: readonly Scene[] },
  progress: Progress,
): Promise<FloodFiles & { zone: string }> {
  const { default: zoneAt } = await import('@photostructure/tz-lookup');
  const zoneOf = (place?: Partial<Position>): string =>
    place?.lat === undefined || place.lon === undefined ? zone : zoneAt(place.lat, place.lon);
  const read = await withoutRepeats(await readFloodFiles(files, zoneOf, progress), held);
  const grid = read.scenes.map((scene) => scene.grid).find(isPlaced);
  return { ...read, zone: zoneOf(grid ? centreOf(boundsOfGrid(grid)) : read.posts.find(({ lat }) => lat)) };
}
