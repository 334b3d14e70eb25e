import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, resolve } from 'node:path';
import { Problem } from '../../core/problem';
import { createRelay, type SiteServices } from '../../live';
import { basemapTile, type TileSource } from '../../streets';
import { openStreets } from '../streets';
import { refuse, survive } from './refuse';
import { text } from './text';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export interface ServiceOptions {
  /** A tile folder or a PMTiles file. */
  streets?: string;
  /** The host that the relay reads. */
  aeros?: string;
}

interface LocalTiles extends TileSource {
  name: string;
}

async function openLocalTiles(path: string): Promise<LocalTiles> {
  const map = await openStreets(path);
  if (!('tiles' in map)) throw new Problem(text.notTiles, { name: path });
  return { ...map.tiles, name: basename(resolve(path)) };
}

async function answerTile(path: string, tiles?: TileSource): Promise<Response> {
  const [z, x, y] = /^\/streets\/(\d\d?)\/(\d+)\/(\d+)\.pbf$/.exec(path)?.slice(1).map(Number) ?? [];
  if (!tiles || z === undefined) return new Response('Not found', { status: 404 });
  const bytes = await basemapTile({ tiles }, { z, x, y });
  return new Response(bytes as BodyInit, { headers: { 'content-type': 'application/x-protobuf' } });
}

async function send(answer: Promise<Response>, response: ServerResponse): Promise<void> {
  const sent = await answer;
  const body = new Uint8Array(await sent.arrayBuffer());
  response.writeHead(sent.status, Object.fromEntries(sent.headers)).end(body);
}

/** The relay under /relay and the street tiles under /streets, for `kazemichi` and the dev server alike. */
export async function services({ streets, aeros }: ServiceOptions): Promise<Middleware> {
  if (aeros && !/^https?:\/\/[^/]/.test(aeros)) throw new Problem(text.notAnAddress, { address: aeros });
  const relay = createRelay({ upstream: aeros || undefined });
  const tiles = streets ? await openLocalTiles(streets) : undefined;
  const offered: SiteServices = {
    relay: 'relay',
    streets: tiles && { name: tiles.name, bounds: tiles.bounds, url: 'streets/{z}/{x}/{y}.pbf' },
  };
  const answer = async (path: string, method: string): Promise<Response> => {
    if (path.startsWith('/relay/')) return relay(new Request(`http://localhost${path}`, { method }));
    return path.startsWith('/streets/') ? answerTile(path, tiles) : Response.json(offered);
  };
  return (request, response, next) => {
    const { method = '', url = '' } = request;
    const [path] = url.split('?');
    if (!/^\/(relay\/|streets\/|services\.json$)/.test(path)) next();
    else if (method !== 'GET' && method !== 'HEAD') refuse(response, 405, 'Only GET is served');
    else survive(send(answer(path, method), response), response);
  };
}
