import { boundsOfLine, type Bounds, type LonLat, type Position } from './geo';
import { freeId } from './names';

/** Where pixels lie on Earth. */
export interface Placement {
  epsg: number;
  /** From the top left corner of a pixel to map coordinates, in GDAL's order. */
  transform: [x: number, xPerColumn: number, xPerRow: number, y: number, yPerColumn: number, yPerRow: number];
}

export interface Grid {
  width: number;
  height: number;
  /** Absent for a patch without coordinates, which can be segmented and scored but not mapped. */
  placement?: Placement;
}

export const SPECTRAL_BANDS = ['blue', 'green', 'red', 'nir'] as const;
export type SpectralBand = (typeof SPECTRAL_BANDS)[number];

/** Reflectance = stored value × `scale` + `offset`. */
export interface Scaling {
  scale: number;
  offset: number;
}

/** How to get reflectance out of a file. */
export interface SceneReading {
  /** Indices into the file's bands, from 0. */
  bands: Record<SpectralBand, number>;
  /** The file does not say which the four are, so `bands` is a guess that the user has yet to confirm. */
  bandsUnsure?: boolean;
  /** Absent to judge it from the values. */
  scaling?: Scaling;
  noData?: number;
}

/** A line painted on a scene to correct its water, in pixels. */
export interface Stroke {
  water: boolean;
  radius: number;
  points: [column: number, row: number][];
  /** How many times the user then spread this stroke, with those before it that had not been spread. */
  spreads?: number;
}

/** A satellite image with blue, green, red and near infrared among its bands. */
export interface Scene extends SceneReading {
  /** New each time that a file is read, so results can be cached under it. */
  id: string;
  /** Its file's name without the extension, unique in a study. */
  name: string;
  file: Blob;
  grid: Grid;
  /** Of the grid, clockwise from the top left, so that the page needs no projection. */
  corners?: LonLat[];
  bandNames: string[];
  time?: number;
  /** The true water mask, as a PNG or a GeoTIFF. */
  truth?: Blob;
  strokes: Stroke[];
  /** The name of a scene from before the flood, whose water is permanent. */
  earlier?: string;
}

/** A photo shared online, with its words as plain text. */
export interface Post extends Partial<Position> {
  id: string;
  title: string;
  description: string;
  tags: string[];
  author?: string;
  licence?: string;
  time?: number;
  photo?: Blob;
  /** Whether it shows a flood, according to its file. */
  label?: boolean;
  /** Whether it shows a flood, according to the user. */
  mark?: boolean;
}

/** The satellite scenes and posts of a study. */
export interface FloodEvidence {
  scenes: Scene[];
  posts: Post[];
}

export const NO_FLOOD: FloodEvidence = { scenes: [], posts: [] };

/** The bounds of the scenes that have coordinates. */
export const boundsOfScenes = (scenes: readonly Scene[]): Bounds | undefined =>
  boundsOfLine(scenes.flatMap(({ corners }) => corners ?? []));

/** Puts back what was removed, beside whatever has been added since. A post that was read again keeps its mark. */
export function restoreFlood(held: FloodEvidence, removed: FloodEvidence): FloodEvidence {
  const scenes = [...held.scenes];
  for (const scene of removed.scenes)
    scenes.push({ ...scene, name: freeId(scene.name, (taken) => scenes.some(({ name }) => name === taken)) });
  const posts = new Map(removed.posts.map((post) => [post.id, post]));
  for (const post of held.posts) posts.set(post.id, { ...posts.get(post.id), ...post });
  return { scenes, posts: [...posts.values()] };
}
