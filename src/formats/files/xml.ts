import { Parser } from 'htmlparser2';
import { Problem } from '../../core/problem';
import { text } from '../text';

/** Real tracks are about ten deep. The parser's time grows with the square of the depth. */
const DEEPEST_NESTING = 100;

/** An element, named without its namespace prefix. It is far lighter than a DOM's. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

export function parseXml(file: string, content: string): XmlElement {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (open.length > DEEPEST_NESTING)
          throw new Problem(text.xmlTooDeep, { file, limit: DEEPEST_NESTING });
        const element = { name: tag.slice(tag.indexOf(':') + 1), attributes, children: [], text: '' };
        open[open.length - 1].children.push(element);
        open.push(element);
      },
      ontext(piece) {
        const element = open[open.length - 1];
        if (!element.children.length) element.text += piece;
      },
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  parser.write(content);
  if (open.length > 1) throw new Error(`it ends inside <${open[open.length - 1].name}>`);
  return open[0];
}

/** The outermost elements of a name below an element. */
export function elementsNamed(parent: XmlElement, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const child of parent.children) {
    if (child.name === name) found.push(child);
    else elementsNamed(child, name, found);
  }
  return found;
}

export function childText(parent: XmlElement, name: string): string | undefined {
  return parent.children.find((child) => child.name === name)?.text;
}

/** The text of every innermost element below an element, by its name. */
export function leavesOf(parent: XmlElement, leaves: Record<string, string> = {}): Record<string, string> {
  for (const child of parent.children) {
    if (child.children.length) leavesOf(child, leaves);
    else leaves[child.name] = child.text;
  }
  return leaves;
}
