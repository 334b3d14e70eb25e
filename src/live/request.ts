import type * as z from 'zod/mini';
import { Problem } from '../core/problem';
import { SECOND } from '../core/time';
import { text } from './text';

interface ServiceRequest {
  /** Its name, for messages. */
  service: string;
  url: string;
  timeoutSeconds?: number;
  mayBeEmpty?: boolean;
}

/** A little longer than the relay waits, so that its own answer arrives first. */
const TIMEOUT_SECONDS = 10;

const isWebPage = (bytes: Uint8Array): boolean =>
  /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)));

/** The body of an answer. Each way in which a service fails is a `Problem` that names it. */
export async function fetchBytes(request: ServiceRequest): Promise<Uint8Array<ArrayBuffer>> {
  const { service, url, timeoutSeconds = TIMEOUT_SECONDS, mayBeEmpty } = request;
  const signal = AbortSignal.timeout(timeoutSeconds * SECOND);
  const unanswered = (): never => {
    throw new Problem(signal.aborted ? text.slow : text.down, { service });
  };
  const response = await fetch(url, { signal, credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(
    unanswered,
  );
  const bytes = new Uint8Array(await response.arrayBuffer().catch(unanswered));
  const { status } = response;
  if (status === 404 && mayBeEmpty) return new Uint8Array();
  const known = { 404: text.empty, 429: text.busy, 502: text.down, 504: text.slow }[status];
  if (!response.ok) throw new Problem(known ?? text.refused, { service, status });
  if (!bytes.length && !mayBeEmpty) throw new Problem(text.empty, { service });
  if (isWebPage(bytes)) throw new Problem(text.webPage, { service });
  return bytes;
}

export async function fetchJson<Shape>(request: ServiceRequest, shape: z.ZodMiniType<Shape>): Promise<Shape> {
  const bytes = await fetchBytes(request);
  try {
    return shape.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Problem(text.unreadable, { service: request.service });
  }
}
