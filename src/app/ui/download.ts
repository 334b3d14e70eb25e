import { csvLines, type Cell } from '../../core/csv';
import { MINUTE } from '../../core/time';
import { currentStudy } from '../studies/current';

export const isSimulated = (): boolean => currentStudy().origin === 'simulated';

/** Saves a file. What comes from a simulated study says so in its name. */
export function download(name: string, content: Blob, simulated = isSimulated()): void {
  const link = document.createElement('a');
  link.download = simulated ? `simulated-${name}` : name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

/** Saves a table. What comes from a simulated study says so in every row, since files get renamed. */
export function downloadCsv(
  name: string,
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
): void {
  const lines = isSimulated()
    ? [[...header, 'simulated'], ...rows.map((row) => [...row, true])]
    : [header, ...rows];
  // Without the byte order mark Excel reads UTF-8 as the system's own encoding.
  download(`${name}.csv`, new Blob(['\uFEFF', csvLines(lines)], { type: 'text/csv' }));
}
