import { combined, density, fft, lineBlock, similarity, type Method } from '../../../shared/labs/extract.ts';
import { readParams } from '../../../shared/params.ts';
import { keepByCombining } from './combined/combined.ts';
import { keepByDensity } from './density.ts';
import { keepByFft } from './fft.ts';
import { keepByLineBlocks } from './line-block.ts';
import type { Line, Page } from './page/page.ts';
import { parsePage } from './page/parse-page.ts';
import { keepBySimilarity } from './similarity.ts';
import { findTitle } from './title.ts';

export interface Body {
  title: string;
  /** One paragraph a line. Empty when the page has no body, as with a list of links. */
  text: string;
}

/** Each method with its default settings. It gives the indexes of the lines that it keeps. */
export const EXTRACTORS: Record<Method, (page: Page) => number[]> = {
  combined: (page) => keepByCombining(page, readParams(combined.params)),
  similarity: (page) => keepBySimilarity(page, readParams(similarity.params)),
  fft: (page) => keepByFft(page, readParams(fft.params)),
  'line-block': (page) => keepByLineBlocks(page, readParams(lineBlock.params)),
  density: (page) => keepByDensity(page, readParams(density.params)),
};

function rowOfCell({ block }: Line): unknown {
  return (block.tag === 'td' || block.tag === 'th') && block.endLine - block.firstLine === 1 ? block.parent : undefined;
}

/** The text of some lines. The one-line cells of a table's row stay together, parted by tabs. */
export function textOf({ lines }: Page, kept: number[]): string {
  return kept
    .map((index, place) => {
      if (place === 0) return lines[index].text;
      const row = rowOfCell(lines[index]);
      return (row && row === rowOfCell(lines[kept[place - 1]]) ? '\t' : '\n') + lines[index].text;
    })
    .join('');
}

/** The title and body text of a page. This is what the rest of the app uses. */
export function extractBody(html: string, method: Method = 'combined'): Body {
  const page = parsePage(html);
  return { title: findTitle(page), text: textOf(page, EXTRACTORS[method](page)) };
}
