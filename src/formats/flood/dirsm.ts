import { Parser } from 'htmlparser2';
import * as z from 'zod/mini';
import type { Post } from '../../core/flood';
import type { Position } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { fromWallClock } from '../../core/time';
import { emptyStamp, readStamp } from '../table/stamps';
import { text } from './text';

const words = z.nullish(z.union([z.string(), z.number()]));
const degrees = (most: number): z.ZodMiniType<number | '' | null | undefined> =>
  z.nullish(z.union([z.literal(''), z.coerce.number().check(z.gte(-most), z.lte(most))]));

const record = z.object({
  image_id: z.union([z.string().check(z.minLength(1)), z.number()]),
  title: words,
  description: words,
  user_tags: z.nullish(z.union([z.array(words), z.string()])),
  user_nickname: words,
  license_name: words,
  date_taken: words,
  latitude: degrees(90),
  longitude: degrees(180),
  flood: z.nullish(z.literal([0, 1, '0', '1', false, true])),
});

const HIDDEN = ['script', 'style'];
const BREAKS = ['br', 'p', 'div', 'li', 'blockquote', 'tr'];

/** What a browser would show of some HTML. */
function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html.trim();
  let [shown, hidden] = ['', false];
  const atTag = (name: string, opens: boolean): void => {
    hidden = opens && HIDDEN.includes(name);
    if (BREAKS.includes(name) && !shown.endsWith('\n')) shown += '\n';
  };
  new Parser({
    ontext: (part) => (shown += hidden ? '' : part),
    onopentagname: (name) => atTag(name, true),
    onclosetag: (name) => atTag(name, false),
  }).end(html);
  return shown.trim();
}

function recordsIn(json: string, file: string): unknown[] {
  try {
    const parsed = JSON.parse(json);
    const records = Array.isArray(parsed) ? parsed : parsed.images;
    if (Array.isArray(records)) return records;
  } catch {
    // Broken JSON and JSON of another shape get the same advice.
  }
  throw new Problem(text.notPosts, { file });
}

/** Which zone a camera's clock was in, from where it was if that is known. */
export type ZoneOf = (place?: Position) => string;

function timeOf(written: string, zone?: string): number {
  const stamp = emptyStamp();
  if (!readStamp(written, stamp)) return NaN;
  const wall = stamp.date + stamp.clock;
  if (!Number.isNaN(stamp.offset)) return wall - stamp.offset;
  return zone ? fromWallClock(wall, zone) : wall;
}

/** Reads records shaped like those of MediaEval's DIRSM. Without `zoneOf`, local times are taken for UTC. */
export function readPosts(json: string, file: string, zoneOf?: ZoneOf): { posts: Post[]; notes: Note[] } {
  const ids = new Set<string>();
  let undated = 0;
  const posts = recordsIn(json, file).map((raw, i): Post => {
    const { data, error } = record.safeParse(raw);
    if (!data) {
      throw new Problem(text.badPost, {
        file,
        number: i + 1,
        field: String(error.issues[0].path[0] ?? 'image_id'),
      });
    }
    const { user_tags: tags, latitude: lat, longitude: lon } = data;
    const id = String(data.image_id);
    if (ids.size === ids.add(id).size) throw new Problem(text.repeatedPost, { file, id });
    // Cameras without a fix write zero for both.
    const place =
      typeof lat === 'number' && typeof lon === 'number' && (lat || lon) ? { lat, lon } : undefined;
    const time = data.date_taken ? timeOf(String(data.date_taken), zoneOf?.(place)) : undefined;
    if (Number.isNaN(time)) undated++;
    return {
      id,
      title: plainText(String(data.title ?? '')),
      description: plainText(String(data.description ?? '')),
      tags: (typeof tags === 'string' ? tags.split(',') : (tags ?? []))
        .map((tag) => String(tag ?? '').trim())
        .filter(Boolean),
      author: data.user_nickname?.toString(),
      licence: data.license_name?.toString(),
      time: Number.isNaN(time) ? undefined : time,
      ...place,
      label: data.flood === null || data.flood === undefined ? undefined : Number(data.flood) === 1,
    };
  });
  return { posts, notes: undated ? [note(text.undatedPosts, { count: undated })] : [] };
}
