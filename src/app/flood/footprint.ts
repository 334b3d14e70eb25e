import type { Scene } from '../../core/flood';
import { boundsOfLine, type Bounds } from '../../core/geo';

/** The bounds of the scenes that have coordinates. */
export const footprintOf = (scenes: readonly Scene[]): Bounds | undefined =>
  boundsOfLine(scenes.flatMap(({ corners }) => corners ?? []));
