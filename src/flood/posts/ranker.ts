import type { Post } from '../../core/flood';
import type { Note } from '../../core/messages';
import { noProgress, type Progress } from '../../core/progress';
import type { DecodeImage } from '../../vision/decoding';
import { sightingsOf, type Sighting } from '../fusion/evidence';
import type { RankingScore } from '../metrics';
import { featuresOfPhotos } from './look';
import { rankPosts, scoreOf, type RankedPost } from './rank';
import type { RankingRun } from './runs';

export interface RankingOptions {
  run: RankingRun;
  /** Whether to train on the posts' own labels, which are otherwise for scoring only. */
  learn?: boolean;
  /** Further posts, which are trained on and not ranked. */
  training?: readonly Post[];
}

export interface Ranking {
  /** Best first. */
  ranked: RankedPost[];
  /** Against the posts' labels. */
  score?: RankingScore;
  sightings: Sighting[];
  /** One for each photo that could not be read. */
  notes: Note[];
}

type Photos = Awaited<ReturnType<typeof featuresOfPhotos>>;

/** Ranks posts by their evidence of a flood, and keeps the features of the photos that it last saw. */
export class PostRanker {
  private last?: { key: string; photos: Photos };

  constructor(private readonly decode: DecodeImage) {}

  async rank(
    posts: readonly Post[],
    { run, learn, training = [] }: RankingOptions,
    progress: Progress = noProgress,
  ): Promise<Ranking> {
    const all = [...(learn ? posts : posts.map((post) => ({ ...post, label: undefined }))), ...training];
    const { looks, notes } =
      run === 'metadata' ? { looks: [], notes: [] } : await this.photosOf(all, progress);
    const ranked = rankPosts(all, { run, looks, train: true }).filter(({ post }) => post < posts.length);
    return { ranked, notes, score: scoreOf(posts, ranked), sightings: sightingsOf(posts, ranked) };
  }

  /** A mark makes a new list of posts, so the features are kept under what the photos are. */
  private async photosOf(posts: readonly Post[], progress: Progress): Promise<Photos> {
    const key = JSON.stringify(posts.map(({ id, photo }) => [id, photo?.size]));
    if (this.last?.key !== key)
      this.last = { key, photos: await featuresOfPhotos(posts, this.decode, progress) };
    return this.last.photos;
  }
}
