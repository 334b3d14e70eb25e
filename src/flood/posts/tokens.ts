import type { Post } from '../../core/flood';

const JAPANESE = '\\u3005\\u3040-\\u30ff\\u3400-\\u9fff';
const ANY_TOKEN = new RegExp(`[${JAPANESE}]|(?:(?![${JAPANESE}])[\\p{L}\\p{M}])+|\\d+|[.,;!?。、]`, 'gu');
const ASCII_TOKEN = /[a-z]+|\d+|[.,;!?]/g;
const IS_JAPANESE = new RegExp(`^[${JAPANESE}]`);

/** Only the start of a long text says what its photo shows. */
const MOST_CHARACTERS = 3000;

/** Words, numbers and stops. Japanese has no spaces, so each of its characters is a token. */
export function tokensOf(words: string): string[] {
  const start = words.slice(0, MOST_CHARACTERS);
  if (!/[\u0080-\uffff]/.test(start)) return start.toLowerCase().match(ASCII_TOKEN) ?? [];
  return start.normalize('NFKC').toLowerCase().match(ANY_TOKEN) ?? [];
}

export const isJapanese = (token: string): boolean => token.charCodeAt(0) > 0x3000 && IS_JAPANESE.test(token);

export const joinTokens = (tokens: readonly string[]): string =>
  tokens.join(isJapanese(tokens[0] ?? '') ? '' : ' ');

export const POST_FIELDS = ['title', 'tags', 'description'] as const;
export type PostField = (typeof POST_FIELDS)[number];

export type PostTokens = Record<PostField, string[]>;

export function postTokens({ title, tags, description }: Post): PostTokens {
  // The commas keep a phrase from running across two tags.
  return { title: tokensOf(title), tags: tokensOf(tags.join(',')), description: tokensOf(description) };
}
