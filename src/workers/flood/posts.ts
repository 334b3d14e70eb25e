import type { Post } from '../../core/flood';
import type { Note } from '../../core/messages';
import type { Progress } from '../../core/progress';
import { sightingsOf, type Sighting } from '../../flood/fusion/evidence';
import type { RankingScore } from '../../flood/metrics';
import { looksOf } from '../../flood/posts/look';
import { rankPosts, scoreOf, type RankedPost } from '../../flood/posts/rank';
import type { Run } from '../../flood/posts/runs';
import { decodeImage } from '../decode-image';
import { recentResults } from './recent';

export interface Ranking {
  ranked: RankedPost[];
  score?: RankingScore;
  sightings: Sighting[];
  notes: Note[];
}

const looked = recentResults<Awaited<ReturnType<typeof looksOf>>>(1, () => 1);

/** A mark makes a new list of posts, so the photos' looks are kept under what the photos are. */
export async function rank(
  { posts, run, learn }: { posts: Post[]; run: Run; learn: boolean },
  progress: Progress,
): Promise<Ranking> {
  const photos = JSON.stringify(posts.map(({ id, photo }) => [id, photo?.size]));
  const { looks, notes } =
    run === 'metadata'
      ? { looks: [], notes: [] }
      : await looked(photos, () => looksOf(posts, decodeImage, progress));
  const ranked = rankPosts(posts, { run, looks, train: learn });
  return { ranked, notes, score: scoreOf(posts, ranked), sightings: sightingsOf(posts, ranked) };
}
