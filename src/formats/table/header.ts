import { memoise } from '../../core/memo';
import { readHeading, spelling } from './heading';
import { isMissing, isNumber } from './numbers';
import type { Sheet, TextRow } from './sheet';
import { unitNamed } from './units';

/** A sheet whose header has been found. */
export interface Table {
  sheet: Sheet;
  /** The header's cells as written, and with their units from the row below. */
  header: string[];
  headings: string[];
  /** The line of the header, or of the row of units below it. */
  headerLine: number;
  /** The rows above the header. */
  titles: string[][];
  /** The first rows of data. */
  samples: string[][];
}

/** Whether a cell is a heading that the reader is looking for. */
export type Recognises = (heading: string) => boolean;

const DEEPEST_HEADER = 100;
/** A row with this many known headings, and no better one in so many rows below it, ends the search. */
const [CLEAR_RATING, DATA_ROWS_SEEN] = [4, 10];

/** Recognised headings count most. Of two rows with as many, the wider is the header and the other a title. */
function rateRow({ cells }: TextRow, recognises: Recognises): number {
  const words = cells.filter((cell) => cell && !/^[-+]?\d[\d.,:/\sTZ+-]*$/.test(cell));
  const known = new Set(words.filter(recognises)).size;
  const figures = cells.filter(Boolean).length - words.length;
  // A row of data may hold the name of a parameter, but then it holds figures too.
  return known && known / (figures ? 2 : 1) + Math.min(words.length, 99) / 1000;
}

function headerRow(head: TextRow[], recognises: Recognises): TextRow | undefined {
  let [best, bestRating]: [TextRow | undefined, number] = [undefined, 0];
  for (const row of head.slice(0, DEEPEST_HEADER)) {
    const rating = rateRow(row, recognises);
    if (rating > bestRating) [best, bestRating] = [row, rating];
    else if (best && bestRating >= CLEAR_RATING && row.line > best.line + DATA_ROWS_SEEN) break;
  }
  return best;
}

export function rateHead(head: TextRow[], recognises: Recognises): number {
  const row = headerRow(head, recognises);
  return row ? rateRow(row, recognises) : 0;
}

function isUnitsRow(cells: string[]): boolean {
  const filled = cells.filter((cell) => !isMissing(cell));
  if (cells.every((cell) => /^[-–—]*$/.test(cell))) return true;
  const isUnit = (cell: string): boolean => /^[([].*[)\]]$|^units?$|^単位$/i.test(cell) || !!unitNamed(cell);
  return (
    !filled.some((cell) => isNumber(cell) || /\d\d[:/-]\d/.test(cell.replace(/utc.*/i, ''))) &&
    filled.some(isUnit)
  );
}

/** Whether a row without figures starts a table of its own, rather than being a title, a comment or units. */
export function isOtherHeader(cells: string[], recognises: Recognises): boolean {
  if (isComment(cells[0]) || cells.some((cell) => /^[-+]?\d/.test(cell))) return false;
  const known = cells.filter((cell) => cell && recognises(cell));
  return known.length > 1 && known.some((cell) => readHeading(cell).role === 'time');
}

export const isComment = (firstCell: string): boolean => /^(?:#(?![A-Z/0]+[!?]?$)|\/\/|```)/.test(firstCell);

const FOOTER =
  /^(?:(?:grand |sub)?totals?|sum|average|mean|max(?:imum)?|min(?:imum)?|合計|小計|総計|計|平均値?|最[大小高低]値?):?$/i;

export const isFooter = (cells: readonly string[]): boolean => FOOTER.test(cells.find(Boolean) ?? '');

/** Undefined where no row names a column that the reader knows. */
export function findTable(sheet: Sheet, recognises: Recognises): Table | undefined {
  const header = headerRow(sheet.head, recognises);
  if (!header) return undefined;
  const at = sheet.head.indexOf(header);
  const below = sheet.head[at + 1];
  const units = below && isUnitsRow(below.cells) ? below : undefined;
  const headings = header.cells.map((heading, column) => {
    const unit = units?.cells[column]?.replaceAll(/^[([]|[)\]]$/g, '');
    return unit && !isMissing(unit) && !/^units?$|^単位$/i.test(unit) ? `${heading} (${unit})` : heading;
  });
  const translated = below && isOtherHeader(below.cells, recognises);
  const rows = sheet.head.slice(at + (units || translated ? 2 : 1)).map((row) => row.cells);
  const next = rows.findIndex((cells) => isOtherHeader(cells, recognises));
  const samples = rows
    .slice(0, next > 0 ? next : undefined)
    .filter((cells) => !isComment(cells[0]) && !isFooter(cells));
  // R numbers the rows in a first column that the header does not mention.
  const isNumbered = (cells: string[], row: number): boolean =>
    cells.length === headings.length + 1 && cells[0] === `${row + 1}`;
  if (samples.length > 1 && samples.every(isNumbered)) headings.unshift('');
  return {
    sheet,
    header: header.cells,
    headings,
    headerLine: (units ?? header).line,
    titles: sheet.head.slice(0, at).map((row) => row.cells.filter(Boolean)),
    samples,
  };
}

const factsOf = memoise(({ titles }: Table) =>
  titles.map((cells) => {
    const [name, value] = cells.length > 1 ? cells.slice(-2) : cells[0].split(/\s*=\s*|[:：]\s+/, 2);
    return { name: spelling(name).replace(/^#+ ?|:$/g, ''), value };
  }),
);

/** What the titles give under one of some names, as in "Start Date:,04/15/2025" or "BC units = ng/m^3". */
export function titleFact(table: Table, ...names: string[]): string | undefined {
  return factsOf(table).find(({ name, value }) => value && names.some((own) => spelling(own) === name))
    ?.value;
}

const sampleColumns = memoise(({ headings, samples }: Table) =>
  headings.map((_, column) =>
    samples.map((cells) => cells[column]).filter((cell) => cell && !isMissing(cell)),
  ),
);

/** The filled cells of a column among the first rows. */
export function samplesOf(table: Table, column: number): string[] {
  return sampleColumns(table)[column];
}

export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return 2 * cells.filter(test).length > cells.length;
}
