import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { Problem } from '../../core/problem';
import { fileInside } from '../paths';
import { refuse, survive } from './refuse';
import { services, type ServiceOptions } from './services';
import { text } from './text';

export interface ServerOptions extends ServiceOptions {
  /** The folder of the built app. */
  app: string;
  port: number;
  /** The address to listen on. Without it, only this computer is served. */
  host?: string;
}

/** A page elsewhere can point a name of its own at this computer, and would then be let in by the browser. */
const isLocalName = (host = ''): boolean => /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host);

function appFiles(folder: string): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const serve = sirv(folder, { dev: true, etag: true, extensions: [] });
  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, 'Only GET is served');
    const path = (request.url ?? '').split('?')[0].replace(/^\/$/, '/index.html');
    // The app's own file names are plain, so the name checked here is the name that is served.
    if (!/^(\/[\w-][\w.@~-]*)+$/.test(path) || !(await fileInside(folder, path))) {
      return refuse(response, 404, 'Not found');
    }
    request.url = path;
    // The app reads whole files, and HTTP lets a server answer any range with the whole.
    delete request.headers.range;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    serve(request, response);
  };
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { app, port, host } = options;
  const [service, files] = [await services(options), appFiles(app)];
  if (!(await fileInside(app, 'index.html'))) throw new Problem(text.notBuilt, { folder: app });
  const server = createServer((request, response) => {
    if (!host && !isLocalName(request.headers.host)) return refuse(response, 403, 'Only localhost is served');
    response.setHeader('x-content-type-options', 'nosniff');
    service(request, response, () => survive(files(request, response), response));
  });
  try {
    await once(server.listen(port, host ?? '127.0.0.1'), 'listening');
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw taken ? new Problem(text.portTaken, { port: String(port) }) : error;
  }
  return server;
}
