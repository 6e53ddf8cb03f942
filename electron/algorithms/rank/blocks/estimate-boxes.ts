import { MAX_BOXES, SCREEN, type Box } from '../../../../shared/labs/rank/boxes.ts';
import { elementStamp, lineStamp } from '../../../../shared/stamps.ts';
import type { Page } from '../../extract/page/page.ts';

const FONT_SIZE = 16;
const LINE_HEIGHT = 24;
const CHARACTERS_PER_LINE = 40;
/** Each block tag between two lines moves them this much further apart. */
const BREAK_HEIGHT = 6;
/** Elements deeper than this join their ancestor, as they do in a browser. */
const MAX_DEPTH = 256;

/** A layout without rendering: lines one under another, each as tall as its text outside links is long, plus one. */
export function estimateBoxes({ elements, lines }: Page): Box[] {
  let bottom = 0;
  const spans = lines.map(({ length, linkLength, breaksBefore }) => {
    const top = bottom + BREAK_HEIGHT * breaksBefore;
    bottom = top + LINE_HEIGHT * (1 + (length - linkLength) / CHARACTERS_PER_LINE);
    return { top, bottom };
  });
  const boxOver = (first: number, end: number): Omit<Box, 'stamp' | 'parent' | 'tag' | 'inline'> => {
    const top = spans[first]?.top ?? bottom;
    const height = (spans[Math.max(first, end - 1)]?.bottom ?? bottom) - top;
    return { left: 0, top, width: SCREEN.width, height, background: '', fontSize: FONT_SIZE, ruled: false, text: '' };
  };

  const boxes: Box[] = [];
  const boxOf: number[] = [];
  for (const { index, parent, depth, tag, isBlock, firstLine, endLine } of elements) {
    const holder = parent ? boxOf[parent.index] : -1;
    const isListed = depth <= MAX_DEPTH && boxes.length < MAX_BOXES / 2;
    boxOf[index] = isListed ? boxes.length : holder;
    if (!isListed) continue;
    const text = tag === 'a' ? (lines[firstLine]?.text ?? '') : '';
    boxes.push({
      ...boxOver(firstLine, endLine),
      stamp: parent ? elementStamp(index) : '',
      parent: holder,
      tag,
      inline: !isBlock,
      text,
    });
  }
  for (const { index, block, text, length, linkLength } of lines.slice(0, MAX_BOXES / 2)) {
    if (linkLength === length) continue;
    boxes.push({
      ...boxOver(index, index + 1),
      stamp: lineStamp(index),
      parent: boxOf[block.index],
      tag: '',
      inline: true,
      text,
    });
  }
  return boxes;
}
