import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same words in every language of the app. */
export type Words = Record<Language, string>;

/** An ICU message: `{count, plural, one {# row} other {# rows}}`. */
export interface Message extends Words {
  code: string;
}

export type Params = Record<string, string | number | Note>;

/** A message with its parameters. It is plain data, so it crosses threads and is worded only when shown. */
export interface Note extends Message {
  params?: Params;
}

export function messages<Key extends string>(area: string, words: Record<Key, Words>): Record<Key, Message> {
  const entries = Object.entries<Words>(words).map(([key, text]) => [
    key,
    { code: `${area}.${key}`, ...text },
  ]);
  return Object.fromEntries(entries) as Record<Key, Message>;
}

export function note(message: Message, params?: Params): Note {
  return { ...message, params };
}

const compiled = new Map<string, IntlMessageFormat>();

export function say(said: Note, language: Language): string {
  if (!said.params) return said[language];
  const key = `${language} ${said[language]}`;
  const format =
    compiled.get(key) ?? new IntlMessageFormat(said[language], language, {}, { ignoreTag: true });
  compiled.set(key, format);
  const values = Object.entries(said.params).map(([name, value]) => [
    name,
    typeof value === 'object' ? say(value, language) : value,
  ]);
  return format.format(Object.fromEntries(values)) as string;
}

/** Japanese puts no space between sentences. */
export const joinSentences = (sentences: readonly string[], language: Language): string =>
  sentences.join(language === 'ja' ? '' : ' ');
