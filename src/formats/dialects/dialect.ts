import { plainName } from '../table/heading';
import { cellTexts, emptyRow, fillRow, HEAD_ROWS, type Sheet } from '../table/sheet';

/** A publisher's way of writing a table. It gives the sheet in plain terms, or undefined for another's table. */
export type Dialect = (sheet: Sheet) => Sheet | undefined;

/** Turns each row into any number of rows. It may remember earlier ones, so each pass makes its own. */
export type Rewrite = (cells: string[]) => string[][];

/** A sheet with other rows under a new header. Rows keep the line that they came from. */
export function rewritten(sheet: Sheet, header: string[], makeRewrite: () => Rewrite): Sheet {
  const rewriteHead = makeRewrite();
  const head = sheet.head.flatMap(({ cells, line }) =>
    rewriteHead(cells).map((made) => ({ cells: made, line })),
  );
  return {
    ...sheet,
    head: [{ cells: header, line: 0 }, ...head.slice(0, HEAD_ROWS)],
    scan(visit, progress) {
      const [rewrite, made] = [makeRewrite(), emptyRow()];
      return sheet.scan((row) => {
        for (const cells of rewrite(cellTexts(row))) visit(fillRow(made, cells, row.line));
      }, progress);
    },
  };
}

/** The first row that has all of these headings, as `plainName` spells them. */
export function headerWith(sheet: Sheet, names: readonly string[]): string[] | undefined {
  return sheet.head
    .slice(0, 20)
    .map(({ cells }) => (cells.length < names.length ? [] : cells.map(plainName)))
    .find((cells) => names.every((name) => cells.includes(name)));
}
