import type { Box, Rect } from '../../../../shared/labs/rank/boxes.ts';

export interface VisualNode extends Box {
  /** Only those that show something. */
  children: VisualNode[];
  /** The nearest box, itself included, that paints a background unlike the one behind it. */
  surface: Box;
  /** Its first words. */
  label: string;
}

const LABEL_CHARACTERS = 16;
const SHOWN_WITHOUT_TEXT = new Set(['img', 'svg', 'input', 'button', 'select', 'textarea', 'video', 'canvas']);
const WHITE = 'rgb(255, 255, 255)';

export function enclose(rects: Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const rect of rects) {
    [left, right] = [Math.min(left, rect.left), Math.max(right, rect.left + rect.width)];
    [top, bottom] = [Math.min(top, rect.top), Math.max(bottom, rect.top + rect.height)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

export function labelOf(nodes: VisualNode[]): string {
  let label = '';
  for (const node of nodes) if (label.trim().length <= LABEL_CHARACTERS && node.label) label += ` ${node.label}`;
  const characters = [...label.trim()];
  return characters.length > LABEL_CHARACTERS
    ? `${characters
        .slice(0, LABEL_CHARACTERS - 1)
        .join('')
        .trim()}…`
    : characters.join('');
}

/** The tree of what can be seen. An `<hr>` is no content: it leaves a rule on whatever follows it. */
export function buildTree(boxes: Box[]): VisualNode {
  const nodes: VisualNode[] = [];
  for (const box of boxes) {
    const parent: VisualNode | undefined = nodes[box.parent];
    const behind = parent?.surface ?? { ...box, background: WHITE };
    const isNew = box.background !== '' && box.background !== behind.background && !box.inline;
    const node: VisualNode = { ...box, children: [], surface: isNew ? box : behind, label: box.text };
    node.ruled ||= parent?.children.at(-1)?.tag === 'hr';
    parent?.children.push(node);
    nodes.push(node);
  }
  for (const node of nodes.toReversed()) {
    node.children = node.children.filter(
      (child) => child.children.length > 0 || child.text !== '' || SHOWN_WITHOUT_TEXT.has(child.tag),
    );
    node.label ||= labelOf(node.children);
    // An inline box is only as tall as its type, even round a picture.
    if (node.inline) Object.assign(node, enclose([node, ...node.children]));
  }
  return nodes[0];
}

/** The node itself and all below it. */
export function descendantsOf(node: VisualNode): VisualNode[] {
  const found = [node];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}
