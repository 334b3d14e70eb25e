import { greatest } from 'd3';
import type { Post } from '../../core/flood';
import { DAY } from '../../core/time';
import { sigmoid, type SparseRow } from '../../learn/logistic';
import { companionsOf, companyVote } from './company';
import { learn, logOddsOf } from './learner';
import type { Reason, Verdict } from './reason';
import { termTable, wordsOf, type TermTable } from './terms';
import { postTokens, type PostTokens } from './tokens';
import { judgeWords } from './word-rules';

/** The most that a post's companions add to its log-odds, or take away. */
const COMPANY_WEIGHT = 2;
/** A smaller push than this is not worth giving as a reason. */
const NOTICEABLE = 0.25;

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

/** Rows side by side. */
function joined(parts: { row: SparseRow; width: number }[]): SparseRow {
  const [columns, values]: number[][] = [[], []];
  let first = 0;
  for (const { row, width } of parts) {
    for (let i = 0; i < row.columns.length; i++) {
      columns.push(first + row.columns[i]);
      values.push(row.values[i]);
    }
    first += width;
  }
  return { columns: Int32Array.from(columns), values: Float32Array.from(values) };
}

function learntWord({ terms, rows }: TermTable, post: number, slopes: Float64Array): Reason[] {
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
    termTable(tokens.map(({ title }) => wordsOf({ title, tags: [], description: [] }))),
    termTable(posts.map(circumstancesOf)),
    termTable(rules.map(({ reasons }) => reasons.map(({ kind }) => kind))),
  ];
  const rows = rules.map(({ logOdds }, post) =>
    joined([
      ...tables.map((table) => ({ row: table.rows[post], width: table.terms.length })),
      { row: { columns: [0], values: [logOdds] }, width: 1 },
    ]),
  );
  const width = tables.reduce((total, { terms }) => total + terms.length, 1);
  return learn({ rows, width, labels, rules: rules.map(({ logOdds }) => logOdds) }).map((model, post) => ({
    logOdds: logOddsOf(model, rows[post]),
    reasons: [...rules[post].reasons, ...learntWord(words, post, model.slopes)],
  }));
}

/** The metadata run. Labels are 1, 0 or NaN, and with none the rules decide alone. */
export function judgeByWords(posts: readonly Post[], labels: readonly number[]): Verdict[] {
  const tokens = posts.map(postTokens);
  const words = termTable(tokens.map(wordsOf));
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
