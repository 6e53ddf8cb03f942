import type { PageElement } from './page.ts';
import { HEADING_TAGS, IMPLIED_ENDS, LIST_TAGS, TABLE_TAGS } from './tags.ts';

interface Entry {
  element: PageElement;
  /** The nearest block at or around it, and the depths of the nearest table and list. */
  block: PageElement;
  tableDepth: number;
  listDepth: number;
  isOpen: boolean;
}

/**
 * The stack of open elements, which mends unclosed and misnested tags much as a browser does. htmlparser2's own parser
 * searches and shifts its whole stack at each tag, which is quadratic on deep pages; here a tag costs constant time.
 */
export class OpenElements {
  private readonly stack: Entry[];
  private readonly byTag = new Map<string, Entry[]>();
  private readonly onEnd: (element: PageElement) => void;

  constructor(root: PageElement, onEnd: (element: PageElement) => void) {
    this.stack = [{ element: root, block: root, tableDepth: 0, listDepth: 0, isOpen: true }];
    this.onEnd = onEnd;
  }

  private get top(): Entry {
    return this.stack[this.stack.length - 1];
  }

  get current(): PageElement {
    return this.top.element;
  }

  get block(): PageElement {
    return this.top.block;
  }

  has(tag: string): boolean {
    return this.innermost(tag) !== undefined;
  }

  push(element: PageElement): void {
    const { tag, depth } = element;
    const { block, tableDepth, listDepth } = this.top;
    const entry = {
      element,
      block: element.isBlock ? element : block,
      tableDepth: tag === 'table' ? depth : tableDepth,
      listDepth: LIST_TAGS.has(tag) ? depth : listDepth,
      isOpen: true,
    };
    this.stack.push(entry);
    const same = this.byTag.get(tag);
    if (same) same.push(entry);
    else this.byTag.set(tag, [entry]);
  }

  /** Ends whatever cannot hold the tag that is about to open. */
  makeRoomFor(tag: string, isBlock: boolean): void {
    if (isBlock && (this.block.tag === 'p' || this.isHeadingEndedBy(tag))) this.close(this.block.tag);
    const ended = IMPLIED_ENDS.get(tag);
    if (!ended) return;
    const floor = TABLE_TAGS.has(tag) || tag === 'a' ? this.top.tableDepth : this.top.listDepth;
    for (const other of ended) if ((this.innermost(other)?.element.depth ?? 0) > floor) this.close(other);
  }

  close(tag: string): void {
    const entry = this.innermost(HEADING_TAGS.has(tag) && HEADING_TAGS.has(this.block.tag) ? this.block.tag : tag);
    if (!entry) return;
    const { depth, isBlock } = entry.element;
    if (isBlock && depth < this.top.tableDepth) return;
    // `<b><div></b>` ends the bold and leaves the block open; `</form>` does the same.
    if ((isBlock && tag !== 'form') || tag === 'template' || depth >= this.block.depth) this.popTo(depth);
    else this.end(entry);
    while (!this.top.isOpen) this.stack.pop();
  }

  closeAll(): void {
    this.popTo(0);
  }

  private isHeadingEndedBy(tag: string): boolean {
    return HEADING_TAGS.has(this.block.tag) && HEADING_TAGS.has(tag);
  }

  private innermost(tag: string): Entry | undefined {
    return this.byTag.get(tag)?.at(-1);
  }

  private popTo(depth: number): void {
    while (this.stack.length > depth) {
      if (this.top.isOpen) this.end(this.top);
      this.stack.pop();
    }
  }

  private end(entry: Entry): void {
    entry.isOpen = false;
    this.byTag.get(entry.element.tag)?.pop();
    this.onEnd(entry.element);
  }
}
