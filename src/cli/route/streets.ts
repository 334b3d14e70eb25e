import type { Bounds } from '../../core/geo';
import { buildGraph, type StreetGraph } from '../../streets';
import { printNotes } from '../output';
import { loadStreets } from '../streets';
import { text } from './text';

export async function streetsFor(path: string | undefined, area: Bounds): Promise<StreetGraph> {
  if (path) return loadStreets(path, area);
  const { tokyoLines } = await import('../../demo');
  printNotes([text.sketch]);
  return buildGraph(tokyoLines());
}
