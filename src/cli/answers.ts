// A command remembers answers only in a file that it is given, so that a script gives the same result anywhere.
import { readFile, writeFile } from 'node:fs/promises';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';
import { DATE_ORDERS, type Remembered } from '../formats';

const text = messages('cli.answers', {
  notAnswers: {
    en: '{path} is not a file of answers, and was left as it is. Name a new file for --answers.',
    ja: '{path} は回答のファイルではないため、変更していません。--answers には新しいファイルを指定してください。',
  },
});

/** None where the file is not there yet. */
export async function readAnswers(path: string): Promise<Remembered> {
  const z = await import('zod/mini');
  const word = z.optional(z.string());
  const corrections = z.strictObject({
    zone: word,
    gasUnit: word,
    kind: z.optional(z.enum(['stations', 'traces', 'survey'])),
    dateOrder: z.optional(z.enum(DATE_ORDERS)),
    decimal: z.optional(z.enum(['.', ','])),
    hourEnding: z.optional(z.boolean()),
    columns: z.record(z.string(), z.object({ role: word, unit: word })),
  });
  try {
    return z.record(z.string(), corrections).parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw new Problem(text.notAnswers, { path });
  }
}

export const writeAnswers = (path: string, answers: Remembered): Promise<void> =>
  writeFile(path, `${JSON.stringify(answers, undefined, 2)}\n`);
