import { Command, Option } from 'commander';
import { rounded } from '../../core/csv';
import type { Post } from '../../core/flood';
import { note, say } from '../../core/messages';
import { Problem } from '../../core/problem';
import { CUTOFFS, PostRanker, RANKING_RUNS, reasonNote, type RankingRun } from '../../flood';
import { readPosts, stemOf } from '../../formats';
import { text } from '../flood/text';
import { decodeImage, listPhotos } from '../images';
import { printNotes, printProgress, printTable } from '../output';
import { readText } from '../paths';
import { lacking, studyAt } from '../study';

interface Options {
  at: string;
  train?: string;
  photos?: string;
  run: RankingRun;
}

async function postsIn(file: string): Promise<Post[]> {
  const stored = (await studyAt(file))?.flood.posts;
  if (stored && !stored.length) throw lacking(file, 'posts');
  if (stored) return stored;
  // Only the gaps between times matter to a ranking, so the zone does not.
  const { posts, notes } = readPosts(await readText(file), file);
  printNotes(notes);
  return posts;
}

async function withPhotos(posts: Post[], folder: string): Promise<Post[]> {
  const photos = new Map((await listPhotos(folder)).map(({ name, file }) => [stemOf(name), file]));
  const count = posts.filter(({ id, photo }) => !photo && !photos.has(id)).length;
  if (count && count === posts.length) throw new Problem(text.noPhotos, { folder });
  if (count) printNotes([note(text.withoutPhoto, { count })]);
  return posts.map((post) => ({ ...post, photo: photos.get(post.id) ?? post.photo }));
}

async function floodRank({ at, train, photos, run }: Options): Promise<void> {
  const asked = await postsIn(at);
  if (run === 'visual' && !photos && !asked.some(({ photo }) => photo)) throw new Problem(text.needsPhotos);
  const labelled = train ? await postsIn(train) : [];
  if (train && labelled.every(({ label, mark }) => (mark ?? label) === undefined))
    throw new Problem(text.unlabelled, { file: train });
  let posts = [...asked, ...labelled];
  if (photos && run !== 'metadata') posts = await withPhotos(posts, photos);
  const { ranked, score, notes } = await new PostRanker(decodeImage).rank(
    posts.slice(0, asked.length),
    { run, training: posts.slice(asked.length) },
    printProgress,
  );
  printNotes(notes);
  const rows = ranked
    .map((result, place) => ({ ...result, rank: place + 1 }))
    .sort((a, b) => a.post - b.post)
    .map(({ post, score: own, rank, reasons }) => [
      asked[post].id,
      Number(own.toPrecision(8)),
      rank,
      reasons.map((reason) => say(reasonNote(reason), 'en')).join('; '),
    ]);
  printTable(['image_id', 'score', 'rank', 'reason'], rows);
  if (!score) return;
  const figures = CUTOFFS.map((cutoff, i) => `at ${cutoff}: ${rounded(score.precisions[i], 3)}`).join(', ');
  printNotes([note(text.precision, { figures, mean: String(rounded(score.mean, 3)) })]);
}

export const command = new Command('flood-rank')
  .summary('rank posts by direct evidence of flooding')
  .description(
    'Score each post from 0 to 1 by direct evidence of flooding, and print image_id,score,rank,reason in the ' +
      'order of the file. Where the posts carry labels, average precision goes to standard error.',
  )
  .requiredOption(
    '--at <file>',
    'a study, or JSON of the posts to rank: {"images": [{"image_id", "title", "user_tags", …}]}',
  )
  .option('--train <file>', 'JSON of posts that also have "flood": 0 or 1; without it, rules rank alone')
  .option('--photos <folder>', 'photos named after their image_id')
  .addOption(
    new Option('--run <run>', 'what to judge by: words, photos or both')
      .choices(RANKING_RUNS)
      .default(RANKING_RUNS[0]),
  )
  .addHelpText(
    'after',
    `
Examples:
  kazemichi flood-rank --at posts.json
  kazemichi flood-rank --at posts.json --photos photos/ --train labelled.json`,
  )
  .action(floodRank);
