import type { Box } from '../../../shared/labs/rank/boxes.ts';

export interface ReadOptions {
  stampAttribute: string;
  textTag: string;
  maxBoxes: number;
}

/** Runs inside the measured page, so it may use nothing from outside its own body. */
export function readBoxes({ stampAttribute, textTag, maxBoxes }: ReadOptions): Box[] {
  const TEXT_CHARACTERS = 40;
  const { scrollWidth, scrollHeight } = document.documentElement;
  const plain = { inline: false, background: '', fontSize: 0, ruled: false, text: '' };
  const boxes: Box[] = [
    { ...plain, stamp: '', parent: -1, tag: 'html', left: 0, top: 0, width: scrollWidth, height: scrollHeight },
  ];
  // An element that is not listed hands its children on to the nearest one that is.
  const boxOf = new Map<Element | null, number>();
  for (const element of document.querySelectorAll('body, body *')) {
    if (boxes.length >= maxBoxes) break;
    const parent = boxOf.get(element.parentElement) ?? 0;
    const stamp = element.getAttribute(stampAttribute);
    const { left, top, width, height } = element.getBoundingClientRect();
    const isSeen =
      width > 0 &&
      height > 0 &&
      left + width > 0 &&
      top + height > 0 &&
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    boxOf.set(element, stamp !== null && isSeen ? boxes.length : parent);
    if (stamp === null || !isSeen) continue;
    const style = getComputedStyle(element);
    const isText = element.localName === textTag;
    const colour = /^rgba\(.*, 0\)$/.test(style.backgroundColor) ? '' : style.backgroundColor;
    boxes.push({
      stamp,
      parent,
      tag: element.localName,
      left,
      top,
      width,
      height,
      inline: isText || style.display.startsWith('inline'),
      background: style.backgroundImage === 'none' ? colour : `${colour} image`,
      fontSize: Number.parseFloat(style.fontSize) || 0,
      ruled: [style.borderTopWidth, style.borderBottomWidth].some((border) => Number.parseFloat(border) > 0),
      text: isText ? element.textContent.trim().slice(0, TEXT_CHARACTERS) : '',
    });
  }
  return boxes;
}
