import { Parser } from 'htmlparser2';
import { InputError } from '../../../../shared/errors.ts';
import { hiddenProblems } from '../../../../shared/labs/focus/hidden.ts';
import { tagSet } from '../../extract/page/tags.ts';

const MAX_DEPTH = 1000;
const UNSEEN_TAGS = tagSet('script style template title noscript svg');

/** Records and forms are about siblings and attributes, which the extractor's flat list of lines leaves out. */
export interface Element {
  tag: string;
  attributes: ReadonlyMap<string, string>;
  /** Text has its white space collapsed, and is never blank. */
  children: (Element | string)[];
}

export function parseTree(html: string): Element {
  const root: Element = { tag: 'html', attributes: new Map(), children: [] };
  const open = [root];
  let text = '';
  const endText = (): void => {
    const piece = text.replace(/\s+/g, ' ').trim();
    if (piece) open[open.length - 1].children.push(piece);
    text = '';
  };
  new Parser({
    onopentag(tag, attributes) {
      endText();
      const element: Element = { tag, attributes: new Map(Object.entries(attributes)), children: [] };
      if (!UNSEEN_TAGS.has(tag)) open[open.length - 1].children.push(element);
      if (open.push(element) > MAX_DEPTH) throw new InputError(hiddenProblems.tooDeep(MAX_DEPTH), 'url');
    },
    onclosetag() {
      endText();
      if (open.length > 1) open.pop();
    },
    ontext: (piece) => void (text += piece),
    onend: endText,
  }).end(html);
  return root;
}

export function elementsIn({ children }: Element): Element[] {
  return children.filter((child) => typeof child !== 'string');
}

/** The element and all inside it, in the page's order. */
export function* walk(root: Element): Generator<Element | string> {
  const pending: [Element['children'], number][] = [[[root], 0]];
  for (let top = pending.at(-1); top; top = pending.at(-1)) {
    const node = top[0].at(top[1]++);
    if (node === undefined) pending.pop();
    else yield node;
    if (typeof node === 'object') pending.push([node.children, 0]);
  }
}

export function descendants(root: Element): IteratorObject<Element> {
  return walk(root).filter((node) => typeof node !== 'string');
}

export function textsIn(root: Element): IteratorObject<string> {
  return walk(root).filter((node) => typeof node === 'string');
}

export function textOf(root: Element): string {
  return textsIn(root).toArray().join(' ');
}

/** Such as `li.phone`. */
export function nameOf({ tag, attributes }: Element): string {
  const [first] = (attributes.get('class') ?? '').trim().split(/\s+/);
  return first ? `${tag}.${first}` : tag;
}
