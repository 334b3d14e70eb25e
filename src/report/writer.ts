import { parseHTML } from 'linkedom/worker';
import { joinSentences, type Note } from '../core/messages';
import { drawFigure } from '../figures/draw';
import type { Figure, Look } from '../figures/figure';
import { html, Markup, type Content } from './markup';
import { reportText as text } from './text';

/** In pixels. The full width fits A4 and Letter paper at about nine tenths of its size. */
const WIDTHS = { full: 760, half: 364 };

export interface Column<Row> {
  header: string;
  unit?: string;
  words?: boolean;
  cell: (row: Row, index: number) => Content;
}

/** Makes the parts of one report, and numbers its figures as they come. */
export class Writer {
  readonly #document = parseHTML('<html></html>').document as Document;
  #figures = 0;

  /** `source` says where the figures are from, so that one that is cut out still stands alone. */
  constructor(
    readonly look: Look,
    readonly source: string,
  ) {}

  /** Sentences as one paragraph. */
  paragraph(...notes: (Note | string | false | undefined)[]): Content {
    const { t, language } = this.look;
    const sentences = notes.flatMap((said) => (typeof said === 'object' ? t(said) : said || []));
    return sentences.length > 0 && html`<p>${joinSentences(sentences, language)}</p>`;
  }

  list(items: readonly string[]): Content {
    return (
      items.length > 0 &&
      html`<ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>`
    );
  }

  table<Row>(rows: readonly Row[], offered: (Column<Row> | false)[]): Content {
    const columns = offered.filter((column) => column !== false);
    const kind = ({ words }: Column<Row>): string => (words ? 'words' : 'figures');
    const headers = columns.map(
      (column) =>
        html`<th class="${kind(column)}">
          ${column.header}${column.unit && html`<small>${column.unit}</small>`}
        </th>`,
    );
    const cellsOf = (row: Row, index: number): Markup[] =>
      columns.map((column) => html`<td class="${kind(column)}">${column.cell(row, index)}</td>`);
    return (
      rows.length > 0 &&
      html`<div class="table">
        <table>
          <thead>
            <tr>
              ${headers}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              (row, index) =>
                html`<tr>
                  ${cellsOf(row, index)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>`
    );
  }

  figure(
    figure: Figure | false | undefined,
    size: keyof typeof WIDTHS = 'full',
    source = this.source,
  ): Content {
    if (!figure) return undefined;
    const { t, palette } = this.look;
    const { title, subtitle, keyItems = [] } = figure;
    const drawn = drawFigure(figure.plot, WIDTHS[size], palette, this.#document);
    drawn.setAttribute('role', 'img');
    drawn.setAttribute('aria-label', title);
    const key = keyItems.map(
      ({ label, colour, shape = 'line' }) =>
        html`<li><i class="${shape}" style="color: ${colour}"></i>${label}</li>`,
    );
    return html`<figure>
      <figcaption><b>${t(text.figure, { number: ++this.#figures, title })}</b>${subtitle}</figcaption>
      <ul class="key">
        ${key}
      </ul>
      ${new Markup(drawn.outerHTML)}
      <p class="source">${source}</p>
    </figure>`;
  }

  /** Two abreast. A lone one takes the whole width. */
  pairs(offered: (Figure | false | undefined)[], source?: string): Content {
    const figures = offered.filter((figure) => !!figure);
    if (figures.length < 2) return this.figure(figures[0], 'full', source);
    return html`<div class="pairs">${figures.map((figure) => this.figure(figure, 'half', source))}</div>`;
  }
}
