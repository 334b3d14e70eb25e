import * as z from 'zod/mini';
import { Problem } from '../core/problem';
import { fetchJson } from './request';
import { text } from './text';

const TILE_JSON = 'https://tiles.openfreemap.org/planet';

/** Real streets are worth a wait on a slow phone. */
const TIMEOUT_SECONDS = 20;

const tileJson = z.object({ tiles: z.tuple([z.string()], z.string()) });

/** The address of OpenFreeMap's tiles, which changes with each week's map. */
export async function openFreeMapTiles(address = TILE_JSON): Promise<string> {
  const service = 'OpenFreeMap';
  const [template] = (await fetchJson({ service, url: address, timeoutSeconds: TIMEOUT_SECONDS }, tileJson))
    .tiles;
  // The user agreed to this one host.
  if (!template.startsWith(`${new URL(address).origin}/`)) throw new Problem(text.unreadable, { service });
  return template;
}
