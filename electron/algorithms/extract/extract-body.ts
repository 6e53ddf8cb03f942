import { bestInterval, indexesIn } from './best-interval.ts';
import { roughValue } from './combined/prose.ts';
import { parsePage } from './page/parse-page.ts';
import { findTitle } from './title.ts';

export interface Body {
  title: string;
  /** One paragraph a line. Empty when the page has no body, as with a list of links. */
  text: string;
}

/** The title and body text of a page. This is what the rest of the app uses. */
export function extractBody(html: string): Body {
  const page = parsePage(html);
  const kept = indexesIn(bestInterval(page.lines.map(roughValue)));
  return { title: findTitle(page), text: kept.map((index) => page.lines[index].text).join('\n') };
}
