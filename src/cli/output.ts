import { csvPieces, type Cell } from '../core/csv';
import { say, type Note } from '../core/messages';

let simulated = false;

/** Called by whatever reads a simulated file. Every table printed after it is marked, so no command can forget. */
export function markSimulated(): void {
  simulated = true;
}

export const isSimulated = (): boolean => simulated;

export function printTable(header: readonly string[], rows: Iterable<readonly Cell[]>): void {
  for (const piece of csvPieces({ header, rows }, simulated)) process.stdout.write(piece);
}

export function printNotes(notes: readonly Note[]): void {
  for (const note of notes) console.error(say(note, 'en'));
}

/** Shows a percentage on a terminal, and nothing in a pipe or a log. */
export function printProgress(done: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < 1 ? `${Math.floor(100 * done)}%\r` : '    \r');
}
