import { csvParse } from 'd3';
import { strToU8, zipSync } from 'fflate';
import { csvLines } from '../../src/core/csv';
import { say } from '../../src/core/messages';
import { importFiles, type ImportOptions } from '../../src/formats/import';
import { plainStations, plainTraces } from '../../src/formats/plain';

type Content = string | Uint8Array;

export const bytes = (content: Content) => (typeof content === 'string' ? strToU8(content) : content);

/** Imports one file or several by name. `lines` is the plain table, without its header. */
export async function read(files: Content | Record<string, Content>, options: ImportOptions = {}) {
  const named = typeof files === 'string' || files instanceof Uint8Array ? { 'a.csv': files } : files;
  const imported = await importFiles(
    Object.entries(named).map(([name, content]) => ({ name, data: bytes(content) })),
    options,
  );
  const plain = imported.traces.time.length ? plainTraces(imported.traces) : plainStations(imported.stations);
  return {
    ...imported,
    header: plain.header.join(),
    lines: csvLines([...plain.rows])
      .split('\n')
      .slice(0, -1),
    said: imported.notes.map((note) => say(note, 'en')).join('\n'),
  };
}

export function zip(files: Record<string, Content>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])));
}

const SHIFT_JIS = new Map<string, number[]>();

/** The platform only decodes Shift_JIS, so its table is turned round. */
export function shiftJis(text: string) {
  const decoder = new TextDecoder('shift_jis');
  for (let code = SHIFT_JIS.size ? 0x9900 : 0x8140; code < 0x9900; code++) {
    const pair = [code >> 8, code & 255];
    SHIFT_JIS.set(decoder.decode(Uint8Array.from(pair)), pair);
  }
  return Uint8Array.from(text.split('').flatMap((letter) => SHIFT_JIS.get(letter) ?? letter.charCodeAt(0)));
}

/** A workbook. A cell `{ serial }` is a number in a date format. */
export function workbook(sheets: Record<string, (string | number | { serial: number })[][]>) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(sheets);
  const cell = (value, at) => {
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c r="${at}" s="${value.serial === undefined ? 0 : 1}"><v>${value.serial ?? value}</v></c>`;
  };
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((value, x) => cell(value, `${'ABCDEFGH'[x]}${y + 1}`)).join('')}</row>`;
  return zip({
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relation}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${relation}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}<Relationship Id="s" Type="${relation}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet ${main}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** Imports as `read` does, and gives each column of the plain table by its heading, with its cells joined by spaces. */
export async function readPlain(...given: Parameters<typeof read>) {
  const imported = await read(...given);
  const rows = csvParse([imported.header, ...imported.lines].join('\n'));
  const columns = rows.columns.map((heading) => [heading, rows.map((row) => row[heading] || '·').join(' ')]);
  return { ...Object.fromEntries(columns), said: imported.said };
}
