import Crawler from 'crawler';

const [start, connections] = process.argv.slice(2);
const { origin } = new URL(start);
const seen = new Set([start]);

const crawler = new Crawler({
  maxConnections: Number(connections),
  silence: true,
  retries: 0,
  callback(error, response, done) {
    if (!error && response.statusCode === 200 && response.$) {
      const { $, options } = response;
      process.stdout.write(`${options.url}\t${$('title').first().text()}\n`);
      const base = new URL($('base').attr('href') ?? '', options.url);
      for (const link of $('a[href]')) {
        const url = URL.parse(link.attribs.href.split('#')[0], base);
        if (url?.origin !== origin || seen.has(url.href)) continue;
        seen.add(url.href);
        crawler.add(url.href);
      }
    }
    done();
  },
});
crawler.on('drain', () => process.stdout.write('', () => process.exit()));
crawler.add(start);
