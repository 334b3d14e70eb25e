import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';

export function parseXml(content: string): Document {
  const parser = new DOMParser({ locator: false, onError: onErrorStopParsing });
  return parser.parseFromString(content.trim(), 'text/xml') as unknown as Document;
}

/** The elements of a name below a node, whatever their namespace prefix. */
export function elementsNamed(node: Document | Element, name: string): Element[] {
  return Array.from(node.getElementsByTagNameNS('*', name));
}

/** The text of every innermost element below a node, by its name without a prefix. */
export function leavesOf(node: Node, leaves: Record<string, string> = {}): Record<string, string> {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.nodeType !== child.ELEMENT_NODE) continue;
    const isLeaf = Array.from(child.childNodes).every((inner) => inner.nodeType !== inner.ELEMENT_NODE);
    if (isLeaf) leaves[(child as Element).localName] = child.textContent ?? '';
    else leavesOf(child, leaves);
  }
  return leaves;
}
