import readWorkbook from 'read-excel-file/universal';
import { SECOND } from '../../core/time';
import { sheetOf, type Sheet } from '../table/sheet';

/** A spreadsheet's dates are wall clocks without a zone, and its bare clocks are dates in 1899. */
function wallText(date: Date): string {
  const nearestSecond = Math.round(date.getTime() / SECOND) * SECOND;
  const iso = new Date(Math.abs(nearestSecond - date.getTime()) < 5 ? nearestSecond : date).toISOString();
  if (iso.startsWith('1899-12-31T00:00:00')) return '24:00';
  return iso.slice(date.getUTCFullYear() > 1904 ? 0 : 11, -1).replace('.000', '');
}

export async function read(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
  const filled = sheets.filter(({ data }) => data.length);
  return filled.map(({ sheet, data }) =>
    sheetOf(
      { name: filled.length > 1 ? `${name}/${sheet}` : name, format: 'XLSX' },
      data.map((row) => row.map((cell) => (cell instanceof Date ? wallText(cell) : cell))),
    ),
  );
}
