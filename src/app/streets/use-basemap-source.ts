import { addProtocol, type VectorSourceSpecification } from 'maplibre-gl';
import { useMemo } from 'react';
import { STREET_ZOOM, type TileAddress } from '../../streets';
import type { StreetSource } from '../../workers/street-source';
import { keyOf } from '../jobs/key';
import { isTiled, useStreetSource } from './use-street-source';
import { streetsWorker } from './worker';

const link = (address: string, words: string): string =>
  `<a href="${address}" target="_blank" rel="noreferrer">${words}</a>`;

const OPEN_STREET_MAP = link('https://www.openstreetmap.org/copyright', '© OpenStreetMap contributors');
const OPEN_MAP_TILES = link('https://openmaptiles.org/', '© OpenMapTiles');
const OPEN_FREE_MAP = link('https://openfreemap.org/', 'OpenFreeMap');

/** The source being drawn. Only it is answered for, so that nothing more is asked of one that was turned off. */
let drawn: { key: string; id: number; source: StreetSource } | undefined;

async function readTile(source: StreetSource, tile: TileAddress): Promise<Uint8Array> {
  if (!isTiled(source)) return streetsWorker.run('draw', { source, tile });
  // The worker does one job at a time, and the map must not wait for a graph.
  const { drawSource } = await import('../../workers/street-source');
  return drawSource({ source, tile });
}

addProtocol('streets', async ({ url }) => {
  const [id, z, x, y] = url.split('/').slice(2).map(Number);
  const bytes = id === drawn?.id ? await readTile(drawn.source, { z, x, y }) : new Uint8Array();
  // The map takes the buffer away, so it gets one of its own.
  return { data: bytes.slice().buffer };
});

let sourcesDrawn = 0;

function addressOf(source: StreetSource | undefined): string | undefined {
  if (keyOf(source) !== drawn?.key) drawn = source && { key: keyOf(source), id: ++sourcesDrawn, source };
  return drawn && `streets://${drawn.id}/{z}/{x}/{y}`;
}

/** Real streets as OpenMapTiles tiles; undefined where the study's own lines, or none, are to be drawn. */
export function useBasemapSource(): VectorSourceSpecification | undefined {
  const { source } = useStreetSource();
  const real = source?.kind === 'study' ? undefined : source;
  const address = addressOf(real);
  const bounds = real?.bounds;
  const attribution = [
    real?.kind === 'online' && OPEN_FREE_MAP,
    real && isTiled(real) && OPEN_MAP_TILES,
    OPEN_STREET_MAP,
  ]
    .filter(Boolean)
    .join(' ');
  return useMemo(
    () =>
      address ? { type: 'vector', tiles: [address], maxzoom: STREET_ZOOM, bounds, attribution } : undefined,
    [address, bounds, attribution],
  );
}
