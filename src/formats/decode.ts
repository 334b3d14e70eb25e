import { memoiseLast } from '../core/memo';
import { noProgress, type Progress } from '../core/progress';
import { bytesOf, sizeOf, type Source } from './source';

/** The encodings that the detector may choose from, by its names, with the names that `TextDecoder` knows. */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  'windows-1252': 'windows-1252',
};

// Even a module that is loaded takes a while to ask for, and a zip may hold thousands of files.
const detector = memoiseLast(() => import('jschardet'));

const OPENING_BYTES = 2 ** 16;
const PIECE_BYTES = 2 ** 19;

export interface TextFile {
  source: Source;
  /** The start of the text, to recognise it by. */
  opening: string;
  /** Whether `opening` is all of it. */
  short: boolean;
  pieces: (progress?: Progress) => AsyncGenerator<string>;
}

/** Undefined for a file that is not text. */
export async function openText(source: Source): Promise<TextFile | undefined> {
  const [{ detect }, start] = await Promise.all([detector(), bytesOf(source, 0, OPENING_BYTES)]);
  const detected = detect(start, { detectEncodings: Object.keys(ENCODINGS) }).encoding;
  if (!detected) return undefined;
  const encoding = ENCODINGS[detected.toLowerCase()];
  const size = sizeOf(source);
  return {
    source,
    opening: new TextDecoder(encoding).decode(start),
    short: size <= OPENING_BYTES,
    async *pieces(progress = noProgress) {
      const decoder = new TextDecoder(encoding);
      for (let from = 0; from < size; from += PIECE_BYTES) {
        const to = Math.min(size, from + PIECE_BYTES);
        yield decoder.decode(await bytesOf(source, from, to), { stream: to < size });
        progress(to / size);
      }
    },
  };
}

export async function wholeText(file: TextFile, progress?: Progress): Promise<string> {
  let whole = '';
  for await (const piece of file.pieces(progress)) whole += piece;
  return whole;
}
