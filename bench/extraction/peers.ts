import { extract, toHTML } from '@mizchi/readability';
import { Readability } from '@mozilla/readability';
import { Defuddle } from 'defuddle/node';
import { JSDOM, VirtualConsole } from 'jsdom';
import { parseHTML } from 'linkedom';

/** Gives the body of a page as HTML. */
export type Peer = (html: string, url: string) => string | Promise<string>;

export const BASELINE = 'Readability + linkedom';

export const QUICK_PEERS: Record<string, Peer> = {
  [BASELINE]: (html) => new Readability(parseHTML(html).document).parse()?.content ?? '',
  '@mizchi/readability': (html) => toHTML(extract(html, { charThreshold: 100 }).root),
};

/** Together these take minutes. */
export const SLOW_PEERS: Record<string, Peer> = {
  'Readability + jsdom': (html, url) => {
    const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
    return new Readability(window.document).parse()?.content ?? '';
  },
  // Without `useAsync: false` it would ask some sites' own services for their pages.
  defuddle: async (html, url) => (await Defuddle(parseHTML(html).document, url, { useAsync: false })).content,
};
