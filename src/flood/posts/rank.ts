import { cross, least, sum } from 'd3';
import type { Post } from '../../core/flood';
import { sigmoid } from '../../learn/sigmoid';
import { scoreRanking, type RankingScore } from '../metrics';
import { judgeByPhoto } from './by-photo';
import { judgeByWords } from './by-words';
import { FEWEST_TO_TUNE, logLoss } from './logistic';
import type { PhotoFeatures } from './look';
import { applyMarks } from './marks';
import type { RankedPost } from './ranked';
import type { Verdict } from './reason';
import type { RankingRun } from './runs';

interface RankOptions {
  run: RankingRun;
  /** One for each post that has a photo. */
  looks?: readonly (PhotoFeatures | undefined)[];
  /** Whether to learn from the posts' labels. A mark corrects its post's label. */
  train?: boolean;
}

const MOST_REASONS = 3;
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
/** In words and in photos. Trusting neither would leave no ranking. */
const TRUSTS = cross(LEVELS, LEVELS).slice(1);
const NO_PHOTO: Verdict = { logOdds: -20, reasons: [{ kind: 'noPhoto', weight: 0 }] };

const hasWords = ({ title, description, tags }: Post): boolean =>
  Boolean(title || description || tags.length);

/** Adds the two log-odds, each trusted as far as suits the examples, whose verdicts are out of fold. */
function fused(
  posts: readonly Post[],
  labels: number[],
  { verdicts: photos, judged }: ReturnType<typeof judgeByPhoto>,
): Verdict[] {
  if (posts.every((post, i) => photos[i] && !hasWords(post))) return photos as Verdict[];
  const words = judgeByWords(posts, labels);
  if (!judged) return posts.map((post, i) => (hasWords(post) ? words[i] : (photos[i] ?? words[i])));
  const examples = [...posts.keys()].filter(
    (i) => photos[i] && hasWords(posts[i]) && !Number.isNaN(labels[i]),
  );
  const blend = (i: number, trust: number[]): number =>
    trust[0] * words[i].logOdds + trust[1] * photos[i]!.logOdds;
  const trust =
    examples.length < FEWEST_TO_TUNE
      ? [1, 1]
      : least(TRUSTS, (tried) => sum(examples, (i) => logLoss(blend(i, tried), labels[i])))!;
  return photos.map((photo, i) => {
    if (!photo || !hasWords(posts[i])) return photo ?? words[i];
    return { logOdds: blend(i, trust), reasons: [...words[i].reasons, ...photo.reasons] };
  });
}

/** Best first. A labelled post is never ranked by a model that learnt its label, so its rank can be scored. */
export function rankPosts(posts: readonly Post[], { run, looks = [], train }: RankOptions): RankedPost[] {
  const labels = posts.map(({ mark, label }) => (train && label !== undefined ? Number(mark ?? label) : NaN));
  const marks = posts.map(({ mark }) => Number(mark));
  const photos = judgeByPhoto(run === 'metadata' ? [] : posts.map((_, i) => looks[i]), { labels, marks });
  const verdicts = run === 'visual' ? photos.verdicts : fused(posts, labels, photos);
  const results = posts.map((_, post): RankedPost => {
    const { logOdds, reasons } = verdicts[post] ?? NO_PHOTO;
    const weightiest = reasons.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    return { post, score: sigmoid(logOdds), reasons: weightiest };
  });
  return applyMarks(posts, results)
    .map((result) => ({ ...result, reasons: result.reasons.slice(0, MOST_REASONS) }))
    .sort((a, b) => b.score - a.score);
}

/** Posts that the user marked are left out, because marking puts them first or last. */
export function scoreOf(posts: readonly Post[], ranked: readonly RankedPost[]): RankingScore | undefined {
  return scoreRanking(
    ranked.map(({ post }) => (posts[post].mark === undefined ? posts[post].label : undefined)),
  );
}
