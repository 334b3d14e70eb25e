import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A server on localhost for the length of one test. `asked` lists the requests that it has had. */
export async function mockServer(listener: RequestListener) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    listener(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

export const FAULTS: Record<string, RequestListener> = {
  slow: () => {},
  down: (request) => request.socket.destroy(),
  empty: (_, response) => response.end(),
  busy: (_, response) => response.writeHead(429).end('Too many requests'),
  page: (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<!DOCTYPE html><p>Sorry'),
};
