import type { Post } from '../../core/flood';
import { messages, note, type Note } from '../../core/messages';
import { noProgress, type Progress } from '../../core/progress';
import type { DecodeImage } from '../../vision/decoding';
import { sightingsOf, type Sighting } from '../fusion/evidence';
import type { RankingScore } from '../metrics';
import { featuresOfPhotos } from './look';
import { rankPosts, scoreOf } from './rank';
import { isUnjudged, type RankedPost } from './ranked';
import type { RankingRun } from './runs';

const text = messages('floodRanking', {
  unjudged: {
    en: '{count, plural, one {# post has} other {# posts have}} only a photo to go by. Photos are judged after training on labelled ones; until then, marks put them in order.',
    ja: '{count} 件の投稿は写真しか手がかりがありません。写真はラベル付きの投稿で学習すると判定できます。それまでは、正誤を付けると似た写真の順に並べ替えます。',
  },
  fewMarks: {
    en: 'Fewer than half of the posts to train on are marked or labelled. Their marks are probably of mistakes, so no model is trained on them.',
    ja: '学習用の投稿のうち、正誤やラベルがあるものは半数未満です。正誤は誤判定に偏っている可能性が高いため、学習には使いません。',
  },
});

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
  /** What could not be judged or learnt from, and each photo that could not be read. */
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
    // Someone who went through most of the posts has labelled them, and has not only picked out the mistakes.
    const thorough =
      2 * training.filter(({ mark, label }) => (mark ?? label) !== undefined).length >= training.length;
    const all = [
      ...(learn ? posts : posts.map((post) => ({ ...post, label: undefined }))),
      ...training.map((post) => (thorough ? { ...post, label: post.mark ?? post.label } : post)),
    ];
    const { looks, notes: unread } =
      run === 'metadata' ? { looks: [], notes: [] } : await this.photosOf(all, progress);
    const ranked = rankPosts(all, { run, looks, train: true }).filter(({ post }) => post < posts.length);
    const count = ranked.filter((result) => looks[result.post] && isUnjudged(result)).length;
    const notes = [
      ...(count ? [note(text.unjudged, { count })] : []),
      ...(thorough || training.every(({ mark }) => mark === undefined) ? [] : [text.fewMarks]),
      ...unread,
    ];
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
