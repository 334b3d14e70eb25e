import { greatest } from 'd3';
import type { Post } from '../../core/flood';
import { DAY } from '../../core/time';
import { sigmoid } from '../../learn/sigmoid';
import { companionsOf, companyVote } from './company';
import { denseRow, joinRows, fitCorrection } from './logistic';
import type { RankReason, Verdict } from './reason';
import { termTable, wordingOf, wordsOf, type TermTable } from './terms';
import type { PostTokens } from './tokens';
import { judgeWords } from './word-rules';

/** The most that a post's companions add to its log-odds, or take away. */
const COMPANY_WEIGHT = 2;
/** A smaller push than this is not worth giving as a reason. */
const NOTICEABLE = 0.25;
const PIECE_LENGTH = 4;

/** When, where and by whom, as terms. Two staggered weeks keep an event from falling across every boundary. */
function circumstancesOf({ time, lat, lon, author }: Post): string[] {
  const day = Math.floor((time ?? NaN) / DAY);
  return [
    ...(time === undefined
      ? []
      : [`day ${day}`, `week ${Math.floor(day / 7)}`, `late ${Math.floor(day / 7 + 0.5)}`]),
    ...(lat === undefined || lon === undefined ? [] : [`near ${Math.round(lat)} ${Math.round(lon)}`]),
    ...(author ? [`by ${author}`] : []),
  ];
}

/** Overlapping pieces of words, which find "brisbane" inside "brisbanefloods" and "flood" inside "flooded". */
function piecesOf(words: readonly string[]): string[] {
  const pieces: string[] = [];
  for (const word of words) {
    const spaced = ` ${word} `;
    for (let at = 0; at + PIECE_LENGTH <= spaced.length; at++)
      pieces.push(spaced.slice(at, at + PIECE_LENGTH));
  }
  return pieces;
}

function learntWord({ terms, rows }: TermTable, post: number, slopes: Float32Array): RankReason[] {
  const pushes = Array.from(rows[post].columns, (column, i) => ({
    words: terms[column],
    weight: rows[post].values[i] * slopes[column],
  }));
  const strongest = greatest(pushes, ({ weight }) => Math.abs(weight));
  if (!strongest || Math.abs(strongest.weight) < NOTICEABLE) return [];
  return [{ kind: strongest.weight > 0 ? 'floodWords' : 'dryWords', ...strongest }];
}

function trained(
  posts: readonly Post[],
  labels: readonly number[],
  { tokens, words, rules }: { tokens: PostTokens[]; words: TermTable; rules: Verdict[] },
): Verdict[] {
  const tables = [
    words,
    termTable(tokens.map((post) => piecesOf(wordsOf(post)))),
    termTable(tokens.map(({ title }) => wordsOf({ title, tags: [], description: [] }))),
    termTable(posts.map(circumstancesOf)),
    termTable(rules.map(({ reasons }) => reasons.map(({ kind }) => kind))),
  ];
  const rows = rules.map(({ logOdds }, post) => ({
    // The last two columns let the rules be shifted and trusted more or less.
    row: joinRows([
      ...tables.map((table) => ({ row: table.rows[post], width: table.terms.length })),
      { row: denseRow([1, logOdds / 3]), width: 2 },
    ]),
    label: labels[post],
    offset: logOdds,
  }));
  const width = tables.reduce((total, { terms }) => total + terms.length, 2);
  return fitCorrection(rows, width).map(({ logOdds, slopes }, post) => ({
    logOdds,
    reasons: [...rules[post].reasons, ...learntWord(words, post, slopes)],
  }));
}

/** The metadata run. Labels are 1, 0 or NaN, and with none the rules decide alone. */
export function judgeByWords(posts: readonly Post[], labels: readonly number[]): Verdict[] {
  const { tokens, words } = wordingOf(posts);
  const alone = tokens.map(judgeWords);
  const votes = alone.map(({ logOdds }) => 2 * sigmoid(logOdds) - 1);
  const rules = companionsOf(posts, words).map((companions, post): Verdict => {
    const { logOdds, reasons } = alone[post];
    const weight = COMPANY_WEIGHT * companyVote(companions, (other) => votes[other]);
    if (Math.abs(weight) >= NOTICEABLE)
      reasons.push({ kind: weight > 0 ? 'floodCompany' : 'dryCompany', weight });
    return { logOdds: logOdds + weight, reasons };
  });
  return labels.every(Number.isNaN) ? rules : trained(posts, labels, { tokens, words, rules });
}
