import { range } from 'd3';
import type { Post } from '../../core/flood';
import { metresBetween } from '../../core/geo';
import { DAY } from '../../core/time';
import type { TermTable } from './terms';

/** About how long a flood lasts, and how far it reaches. */
const EVENT_DAYS = 7;
const EVENT_METRES = 30_000;
/** How many later posts each is compared with, which keeps a busy day from taking quadratic time. */
const MOST_COMPARED = 25;

/** Another post that is probably of the same event. Closeness runs up to 1. */
interface Companion {
  post: number;
  closeness: number;
}

function arePlacedTogether(a: Post, b: Post): boolean {
  return metresBetween(a.lat ?? NaN, a.lon ?? NaN, b.lat ?? NaN, b.lon ?? NaN) < EVENT_METRES;
}

/** A flood is an event, so its photos come in bursts: taken on the same days, near one another or worded alike. */
export function companionsOf(posts: readonly Post[], { terms, rows }: TermTable): Companion[][] {
  const times = posts.map(({ time }) => time ?? NaN);
  const inTime = range(posts.length)
    .filter((post) => !Number.isNaN(times[post]))
    .sort((a, b) => times[a] - times[b]);
  const companions = posts.map((): Companion[] => []);
  const spread = new Float64Array(terms.length);
  inTime.forEach((post, place) => {
    const { columns, values } = rows[post];
    for (let i = 0; i < columns.length; i++) spread[columns[i]] = values[i];
    for (const other of inTime.slice(place + 1, place + 1 + MOST_COMPARED)) {
      const recency = 1 - (times[other] - times[post]) / (EVENT_DAYS * DAY);
      if (recency <= 0) break;
      const theirs = rows[other];
      let similarity = 0;
      for (let i = 0; i < theirs.columns.length; i++)
        similarity += theirs.values[i] * spread[theirs.columns[i]];
      if (similarity < 0.5 && arePlacedTogether(posts[post], posts[other])) similarity = 0.5;
      if (!similarity) continue;
      companions[post].push({ post: other, closeness: recency * similarity });
      companions[other].push({ post, closeness: recency * similarity });
    }
    for (let i = 0; i < columns.length; i++) spread[columns[i]] = 0;
  });
  return companions;
}

/** The mean of the companions' votes, each from −1 to 1 or NaN, drawn towards 0 where they are few. */
export function companyVote(companions: readonly Companion[], voteOf: (post: number) => number): number {
  let [total, closenesses] = [0, 0.5];
  for (const { post, closeness } of companions) {
    const vote = voteOf(post);
    if (Number.isNaN(vote)) continue;
    total += closeness * vote;
    closenesses += closeness;
  }
  return total / closenesses;
}
