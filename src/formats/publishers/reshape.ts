import { plainName } from '../table/heading';
import { cellTexts, emptyRow, fillRow, HEAD_ROWS, type Sheet } from '../table/sheet';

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

/** The first row that has a heading, as `plainName` spells them. */
export function headerWith(sheet: Sheet, name: string): string[] {
  return sheet.head.map(({ cells }) => cells.map(plainName)).find((cells) => cells.includes(name)) ?? [];
}
