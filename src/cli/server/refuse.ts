import type { ServerResponse } from 'node:http';

export function refuse(response: ServerResponse, status: number, reason: string): void {
  const allow = status === 405 ? { allow: 'GET' } : {};
  response.writeHead(status, { 'content-type': 'text/plain', ...allow }).end(reason);
}

/** A failure ends its own request, and never the server. */
export function survive(answering: Promise<void>, response: ServerResponse): void {
  answering.catch((error: unknown) => {
    if (response.headersSent) response.destroy();
    else refuse(response, 500, error instanceof Error ? error.message : 'Failed');
  });
}
