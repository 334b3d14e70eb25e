import { Parser } from 'htmlparser2';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { TextFile } from '../decode';
import { DEEPEST_NESTING } from '../source';
import { text } from '../text';

/** An element, named without its namespace prefix. It is far lighter than a DOM's. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** By element name. Each is given an element as it closes, and those that are still open round it. */
type Takers = Record<string, (element: XmlElement, open: readonly XmlElement[]) => void>;

/** Parses piece by piece. An element that is taken leaves the tree, so memory does not grow with the file. */
export async function streamXml(file: TextFile, takers: Takers, progress: Progress): Promise<void> {
  const taking = new Map(Object.entries(takers));
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (open.length > DEEPEST_NESTING)
          throw new Problem(text.xmlTooDeep, { file: file.source.name, limit: DEEPEST_NESTING });
        const element = { name: tag.slice(tag.indexOf(':') + 1), attributes, children: [], text: '' };
        if (!taking.has(element.name)) open[open.length - 1].children.push(element);
        open[open.length - 1].text = '';
        open.push(element);
      },
      ontext(piece) {
        const element = open[open.length - 1];
        if (!element.children.length) element.text += piece;
      },
      onclosetag() {
        const element = open.pop()!;
        taking.get(element.name)?.(element, open);
      },
    },
    { xmlMode: true },
  );
  for await (const piece of file.pieces(progress)) parser.write(piece);
  if (open.length > 1) throw new Error(`it ends inside <${open[open.length - 1].name}>`);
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
