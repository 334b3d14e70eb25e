import { cross, least, sum } from 'd3';
import type { Post } from '../../core/flood';
import { sigmoid } from '../../learn/sigmoid';
import { scoreRanking, type RankingScore } from '../metrics';
import { judgeByPhoto } from './by-photo';
import { judgeByWords } from './by-words';
import { FEWEST_TO_TUNE, logLoss } from './logistic';
import type { PhotoFeatures } from './look';
import type { RankReason, Verdict } from './reason';
import type { RankingRun } from './runs';

interface RankOptions {
  run: RankingRun;
  /** One for each post that has a photo. */
  looks?: readonly (PhotoFeatures | undefined)[];
  /** Whether to learn from the posts' labels. The user's marks are always learnt from. */
  train?: boolean;
}

export interface RankedPost {
  /** Its index among the posts. */
  post: number;
  /** From 0 to 1. */
  score: number;
  /** The weightiest first. */
  reasons: RankReason[];
}

const MOST_REASONS = 3;
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
/** In words and in photos. Trusting neither would leave no ranking. */
const TRUSTS = cross(LEVELS, LEVELS).slice(1);
const NO_PHOTO: Verdict = { logOdds: -20, reasons: [{ kind: 'noPhoto', weight: 0 }] };

const hasWords = ({ title, description, tags }: Post): boolean =>
  Boolean(title || description || tags.length);

/** Adds the two log-odds, each trusted as far as suits the examples, whose verdicts are out of fold. */
function fused(posts: readonly Post[], labels: number[], photos: (Verdict | undefined)[]): Verdict[] {
  if (posts.every((post, i) => photos[i] && !hasWords(post))) return photos as Verdict[];
  const words = judgeByWords(posts, labels);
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
  const labels = posts.map(({ mark, label }) => Number(mark ?? (train ? label : undefined)));
  const photos =
    run === 'metadata'
      ? []
      : judgeByPhoto(
          Array.from(posts.keys(), (i) => looks[i]),
          labels,
        );
  const verdicts =
    run === 'metadata'
      ? judgeByWords(posts, labels)
      : run === 'visual'
        ? photos
        : fused(posts, labels, photos);
  const ranked = posts.map(({ mark }, post): RankedPost => {
    if (mark !== undefined) {
      return {
        post,
        score: Number(mark),
        reasons: [{ kind: mark ? 'markedRight' : 'markedWrong', weight: 0 }],
      };
    }
    const { logOdds, reasons } = verdicts[post] ?? NO_PHOTO;
    const weightiest = reasons.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    return { post, score: sigmoid(logOdds), reasons: weightiest.slice(0, MOST_REASONS) };
  });
  return ranked.sort((a, b) => b.score - a.score);
}

/** Posts that the user marked are left out, because marking puts them first or last. */
export function scoreOf(posts: readonly Post[], ranked: readonly RankedPost[]): RankingScore | undefined {
  return scoreRanking(
    ranked.map(({ post }) => (posts[post].mark === undefined ? posts[post].label : undefined)),
  );
}
