// This file imports nothing, so that it can be copied to an edge host as it is.

export const AEROS_ORIGIN = 'https://soramame.env.go.jp';

export interface RelayOptions {
  /** The one host that requests are passed to. */
  upstream?: string;
  timeoutSeconds?: number;
}

export type Relay = (request: Request) => Promise<Response>;

const HOUR_FILE = String.raw`20\d\d/(?:0[1-9]|1[0-2])/[0-3]\d/[0-2]\d\.csv`;

/** Each known path, with the seconds that its answer is kept. Stations report late, so an hour's file grows. */
const PATHS: [pattern: RegExp, seconds: number][] = [
  [/\/data\/sokutei\/noudoAll\/metadata\.json$/, 60],
  [new RegExp(`/data/sokutei/noudoAll/${HOUR_FILE}$`), 600],
  [/\/data\/sokutei\/NoudoTime\/\d{8}\/7day\.csv$/, 600],
  [new RegExp(`/data/map/kyokuNoudo/${HOUR_FILE}$`), 86_400],
];

/** A failure is kept too, so that a struggling service is not asked again by every visitor. */
const FAILURE_SECONDS = 20;
const MOST_ANSWERS = 200;

interface Answer {
  status: number;
  body: string | ArrayBuffer;
}

async function ask(url: string, timeoutSeconds: number): Promise<Answer> {
  const signal = AbortSignal.timeout(1000 * timeoutSeconds);
  try {
    // A redirect could lead to another host.
    const response = await fetch(url, { signal, redirect: 'manual' });
    const body = await response.arrayBuffer();
    if (response.status === 429) return { status: 429, body: 'AEROS asks for fewer requests.' };
    // AEROS answers for a missing file with a web page and status 200.
    const isPage = response.ok && /^\s*</.test(new TextDecoder().decode(body.slice(0, 256)));
    if (isPage || response.status === 404) return { status: 404, body: 'AEROS has no such file.' };
    if (response.status !== 200)
      return { status: 502, body: `AEROS answered with status ${response.status}.` };
    return body.byteLength ? { status: 200, body } : { status: 502, body: 'AEROS sent an empty file.' };
  } catch {
    return signal.aborted
      ? { status: 504, body: 'AEROS did not answer in time.' }
      : { status: 502, body: 'AEROS could not be reached.' };
  }
}

function respond({ status, body }: Answer, headers: Record<string, string> = {}): Response {
  return new Response(body, {
    status,
    headers: {
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
      'content-type': 'text/plain',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
  });
}

/**
 * Lets a browser read AEROS, which sends no CORS headers. It may be mounted under any path. Nothing of a request
 * but a known path is passed on: no query, header or cookie.
 */
export function createRelay({ upstream = AEROS_ORIGIN, timeoutSeconds = 8 }: RelayOptions = {}): Relay {
  const { origin } = new URL(upstream);
  const kept = new Map<string, { answer: Promise<Answer>; until: number }>();

  async function answerFor(path: string, seconds: number): Promise<Answer> {
    const known = kept.get(path);
    if (known && Date.now() < known.until) return known.answer;
    const entry = { answer: ask(origin + path, timeoutSeconds), until: Date.now() + 1000 * FAILURE_SECONDS };
    kept.delete(path);
    kept.set(path, entry);
    if (kept.size > MOST_ANSWERS) kept.delete(kept.keys().next().value as string);
    if ((await entry.answer).status === 200) entry.until = Date.now() + 1000 * seconds;
    return entry.answer;
  }

  return async (request) => {
    if (request.method !== 'GET')
      return respond({ status: 405, body: 'Only GET is relayed.' }, { allow: 'GET' });
    const { pathname } = new URL(request.url);
    for (const [pattern, seconds] of PATHS) {
      const path = pattern.exec(pathname)?.[0];
      if (path) return respond(await answerFor(path, seconds));
    }
    return respond({ status: 403, body: 'That is not an AEROS path that is relayed.' });
  };
}
