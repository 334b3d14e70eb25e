import { csvLines, type Cell } from '../core/csv';
import { say, type Note } from '../core/messages';

const ROWS_PER_WRITE = 10_000;

/** Results go to standard output, a batch at a time so that a long table is never one string. */
export function printTable(header: readonly string[], rows: Iterable<readonly Cell[]>): void {
  let batch: (readonly Cell[])[] = [header];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_WRITE) continue;
    process.stdout.write(csvLines(batch));
    batch = [];
  }
  process.stdout.write(csvLines(batch));
}

export function printNotes(notes: readonly Note[]): void {
  for (const note of notes) console.error(say(note, 'en'));
}

/** Shows a percentage on a terminal, and nothing in a pipe or a log. */
export function printProgress(done: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < 1 ? `${Math.floor(100 * done)}%\r` : '    \r');
}
