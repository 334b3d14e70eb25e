import { messages, note, say, type Note, type Params } from './messages';

const text = messages('problem', {
  unexpected: { en: 'Something went wrong: {detail}', ja: '問題が発生しました: {detail}' },
});

/** A failure that the user can understand and act on. */
export class Problem extends Error {
  readonly note: Note;

  constructor(message: Note, params: Params | undefined = message.params) {
    const said = note(message, params);
    super(say(said, 'en'));
    this.note = said;
  }
}

export function explain(error: unknown): Note {
  if (error instanceof Problem) return error.note;
  return note(text.unexpected, { detail: error instanceof Error ? error.message : String(error) });
}
