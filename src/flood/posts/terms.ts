// TF-IDF term weighting (Salton and Buckley 1988).
import type { Post } from '../../core/flood';
import { memoise } from '../../core/memo';
import type { SparseRow } from '../../learn/sparse-logistic';
import { POST_FIELDS, isJapanese, postTokens, type PostTokens } from './tokens';

/** TF-IDF rows of length 1, over the terms that at least two posts share. */
export interface TermTable {
  terms: string[];
  rows: SparseRow[];
}

/** The words of a post, with each pair of neighbouring Japanese characters standing for a word. */
export function wordsOf(tokens: PostTokens): string[] {
  const words: string[] = [];
  for (const field of POST_FIELDS) {
    let previous = '';
    for (const token of tokens[field]) {
      if (token.length > 1) words.push(token);
      else if (isJapanese(token) && isJapanese(previous)) words.push(previous + token);
      previous = token;
    }
  }
  return words;
}

export function termTable(documents: readonly (readonly string[])[]): TermTable {
  const columnOf = new Map<string, number>();
  const holders: number[] = [];
  const counts: number[] = [];
  const counted = documents.map((document) => {
    const columns: number[] = [];
    for (const term of document) {
      let column = columnOf.get(term);
      if (column === undefined) {
        columnOf.set(term, (column = holders.push(0) - 1));
        counts.push(0);
      }
      if (!counts[column]++) columns.push(column);
    }
    const values = columns.map((column) => 1 + Math.log(counts[column]));
    for (const column of columns) [holders[column], counts[column]] = [holders[column] + 1, 0];
    return { columns, values };
  });
  const rarity = holders.map((held) => 1 + Math.log((1 + documents.length) / (1 + held)));
  const rows = counted.map(({ columns, values }) => {
    const shared: { columns: number[]; values: number[] } = { columns: [], values: [] };
    const length = Math.sqrt(
      columns.reduce((total, column, i) => total + (values[i] * rarity[column]) ** 2, 0),
    );
    columns.forEach((column, i) => {
      if (holders[column] < 2) return;
      shared.columns.push(column);
      shared.values.push((values[i] * rarity[column]) / length);
    });
    return { columns: Int32Array.from(shared.columns), values: Float32Array.from(shared.values) };
  });
  return { terms: [...columnOf.keys()], rows };
}

/** The tokens of some posts and the table of their words, which the rules and the marks both read. */
export const wordingOf = memoise((posts: readonly Post[]): { tokens: PostTokens[]; words: TermTable } => {
  const tokens = posts.map(postTokens);
  return { tokens, words: termTable(tokens.map(wordsOf)) };
});
