import { csvFile, type Cell } from '../../core/csv';
import { MINUTE } from '../../core/time';
import { currentStudy } from '../state/study';

export const studyIsSimulated = (): boolean => currentStudy().origin === 'simulated';

/** Saves a file. What comes from a simulated study says so in its name. */
export function download(name: string, content: Blob, simulated = studyIsSimulated()): void {
  const link = document.createElement('a');
  link.download = simulated ? `simulated-${name}` : name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

export function downloadCsv(
  name: string,
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
): void {
  download(`${name}.csv`, csvFile({ header, rows }, studyIsSimulated()));
}
