import { fstatSync, writeFileSync } from 'node:fs';
import { csvPieces, type Cell } from '../core/csv';
import { geoJsonText, type FeatureTable } from '../core/feature-table';
import { messages, say, type Note } from '../core/messages';
import { explain, Problem } from '../core/problem';

const text = messages('cli.output', {
  unwritten: {
    en: 'The output could not be written{code, select, ENOSPC {, because the disk is full} other { ({code})}}. It is incomplete.',
    ja: '出力を書き込めませんでした（{code, select, ENOSPC {ディスクの空き容量がありません} other {{code}}}）。出力は不完全です。',
  },
});

const unwritten = ({ code, message }: NodeJS.ErrnoException): Problem =>
  new Problem(text.unwritten, { code: code ?? message });

/** Says in one line why the command fails. */
export function fail(error: unknown): void {
  console.error(`kazemichi: ${say(explain(error), 'en').replaceAll(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
}

/** Ends the command as soon as its output cannot be written. */
export function watchOutput(): void {
  let failure: NodeJS.ErrnoException | null = null;
  process.stdout.on('error', (error) => {
    failure = error;
    process.exit();
  });
  process.on('exit', () => {
    // `--help` exits before the stream has emitted its error.
    failure ??= process.stdout.errored;
    // A reader such as `head` may close the pipe early, which is no failure.
    if (failure && failure.code !== 'EPIPE') fail(unwritten(failure));
  });
}

export function print(piece: string): void {
  const { fd } = process.stdout;
  if (!fstatSync(fd).isFile()) return void process.stdout.write(piece);
  try {
    // The stream would not notice a write that the disk had room for only in part.
    writeFileSync(fd, piece);
  } catch (error) {
    throw unwritten(error as NodeJS.ErrnoException);
  }
}

let simulated = false;

/** Called by whatever reads a simulated file. Every table printed after it is marked, so no command can forget. */
export function markSimulated(): void {
  simulated = true;
}

export const isSimulated = (): boolean => simulated;

export function printTable(header: readonly string[], rows: Iterable<readonly Cell[]>): void {
  for (const piece of csvPieces({ header, rows }, simulated)) print(piece);
}

/** A table as GeoJSON: a LineString for each row that has a line, with the columns as typed properties. */
export function printFeatures(table: FeatureTable): void {
  print(geoJsonText(table, simulated));
}

export function printNotes(notes: readonly Note[]): void {
  for (const note of notes) console.error(say(note, 'en'));
}

/** Shows a percentage on a terminal, and nothing in a pipe or a log. */
export function printProgress(done: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < 1 ? `${Math.floor(100 * done)}%\r` : '    \r');
}
