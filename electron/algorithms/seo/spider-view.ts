import type { Standing } from '../../../shared/api/seo.ts';
import { attribute, metaContent, squeeze, type Page } from './page.ts';
import { nameOf, titleOf } from './words.ts';

const MAX_LINES = 300;

/** What is left of a page without its looks: text, with headings, links and images as a spider takes them. */
export function spiderView(page: Page): Standing['spider'] {
  const lines = [
    { kind: 'title', text: titleOf(page) },
    { kind: 'description', text: metaContent(page, 'description') },
  ];
  let read = 0;
  let covered = -1;
  const readUpTo = (place: number): void => {
    for (const text of page.text.slice(read, place).split('\n').map(squeeze))
      if (text !== '') lines.push({ kind: 'text', text });
  };
  for (const element of page.elements) {
    const { tag, index } = element;
    if (index <= covered || !/^(h[1-6]|a|img)$/.test(tag) || (tag === 'img' && attribute(element, 'alt') === ''))
      continue;
    readUpTo(element.textFrom);
    lines.push({ kind: tag, text: nameOf(page, element) });
    [read, covered] = [element.textTo, element.last];
  }
  readUpTo(page.text.length);
  return lines.slice(0, MAX_LINES);
}
