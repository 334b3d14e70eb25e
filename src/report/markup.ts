/** HTML that is safe to put in a page. Only a template makes it, so a user's text can never be taken for it. */
export class Markup {
  constructor(readonly source: string) {}
}

/** False, undefined and the empty string leave nothing, so that a part can follow a condition. */
export type Content = Markup | string | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (!content) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content !== 'string') return content.map(sourceOf).join('');
  return content.replaceAll(/[&<>"']/g, (mark) => `&#${mark.codePointAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(''));
