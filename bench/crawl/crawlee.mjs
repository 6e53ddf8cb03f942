// Tuned: nothing written to disk, no sessions, no retries, and every connection open from the start.
import { CheerioCrawler, Configuration, log, LogLevel } from '@crawlee/cheerio';

const [start, connections] = process.argv.slice(2);
const { origin } = new URL(start);
const seen = new Set([start]);
log.setLevel(LogLevel.OFF);

const crawler = new CheerioCrawler(
  {
    minConcurrency: Number(connections),
    maxConcurrency: Number(connections),
    useSessionPool: false,
    persistCookiesPerSession: false,
    maxRequestRetries: 0,
    preNavigationHooks: [(_, options) => void (options.useHeaderGenerator = false)],
    async requestHandler({ $, request, response, addRequests }) {
      if (response.statusCode !== 200) return;
      process.stdout.write(`${request.url}\t${$('title').first().text()}\n`);
      const base = new URL($('base').attr('href') ?? '', request.url);
      const fresh = [];
      for (const link of $('a[href]')) {
        const url = URL.parse(link.attribs.href.split('#')[0], base);
        if (url?.origin !== origin || seen.has(url.href)) continue;
        seen.add(url.href);
        fresh.push(url.href);
      }
      if (fresh.length > 0) await addRequests(fresh);
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([start]);
