import { describe, expect, test } from 'vitest';
import { readPacAnswer } from '../net/proxy.ts';
import { zoneOf } from '../net/resolver.ts';
import { withFetcher } from './fetcher.ts';
import { directContext, resolverOf, testCrawl } from './test-crawl.ts';
import { HTML, page, pathsAsked, redirect, serveSite } from './testing.ts';

// Every address here is make-believe: the resolver connects each host to one of the test's own servers.
const PUBLIC = '93.184.216.34';

function shortestGap(requests) {
  return Math.min(...requests.slice(1).map(({ time }, index) => time - requests[index].time));
}

describe('a public page', () => {
  test.each([
    ['127.0.0.2', 'loopback'],
    ['0.0.0.0', 'loopback'],
    ['::1', 'loopback'],
    ['::ffff:7f00:1', 'loopback'],
    ['fe80::1', 'loopback'],
    ['10.1.2.3', 'private'],
    ['172.16.0.1', 'private'],
    ['100.64.0.1', 'private'],
    ['fd00::1', 'private'],
    ['64:ff9b::c0a8:1', 'private'],
    [PUBLIC, 'public'],
  ])('counts %s as %s', (address, zone) => {
    expect(zoneOf(address)).toBe(zone);
  });

  test('cannot lead inwards by link, redirect or DNS', async () => {
    await using inner = await serveSite(() => page('inner'));
    const links = [
      `${inner.origin}/link`,
      `http://2130706433:${inner.port}/decimal`,
      'http://intranet.example.com/dns',
      '/hop',
    ];
    await using outer = await serveSite({
      '/': page('outer', ...links),
      '/hop': redirect('http://intranet.example.com/redirect'),
    });
    const resolver = resolverOf({
      'example.com': [outer, PUBLIC, '127.0.0.1'],
      'intranet.example.com': [inner, '10.0.0.5'],
      '127.0.0.1': [inner, '127.0.0.1'],
    });
    const { titles, problems } = await testCrawl('http://example.com/', { resolver, scope: 'any' });
    expect(titles).toEqual(['outer']);
    expect(problems).toEqual({ '/link': 'private', '/decimal': 'private', '/dns': 'private', '/redirect': 'private' });
    expect(inner.requests).toEqual([]);
  });

  test('cannot lead inwards by its robots.txt or its images, nor when a local page linked to it', async () => {
    await using inner = await serveSite((url) =>
      url === '/' ? page('inner', 'http://example.com/', 'http://example.org/') : undefined,
    );
    await using outer = await serveSite({ '/': page('outer', `${inner.origin}/back`) });
    await using sly = await serveSite({ '/robots.txt': redirect(`${inner.origin}/rules`) });
    const resolver = resolverOf({
      'example.com': [outer, PUBLIC],
      'example.org': [sly, PUBLIC],
      '127.0.0.1': [inner, '127.0.0.1'],
    });
    expect((await testCrawl(inner.origin, { resolver, scope: 'any' })).titles).toEqual(['inner', 'outer']);
    const image = await withFetcher(directContext(), { resolver }, (fetcher) =>
      fetcher.follow(new URL(`${inner.origin}/a.png`), { kind: 'resource', from: 'public' }),
    );
    expect([image.problem, pathsAsked(inner)]).toEqual(['private', ['/robots.txt', '/']]);
  });

  test('gains no trust from the address that a fake-IP proxy gives it', async () => {
    await using inner = await serveSite(() => page('inner'));
    await using other = await serveSite({ '/': page('other') });
    await using outer = await serveSite({
      '/': page('outer', 'http://example.org/', 'http://router.example/name', 'http://198.18.0.1/address'),
    });
    const resolver = resolverOf({
      'example.com': [outer, '198.18.0.7'],
      'example.org': [other, '198.19.255.8', 'fc00::8'],
      'router.example': [inner, '192.168.1.1'],
      '198.18.0.1': [inner, '198.18.0.1'],
    });
    const { titles, problems } = await testCrawl('http://example.com/', { resolver, scope: 'any' });
    expect([titles, inner.requests]).toEqual([['outer', 'other'], []]);
    expect(problems).toEqual({ '/name': 'private', '/address': 'private' });
  });

  test('cannot change its address in mid-crawl', async () => {
    await using inner = await serveSite(() => page('inner'));
    await using outer = await serveSite({
      '/': (response) => response.writeHead(200, { ...HTML, connection: 'close' }).end(page('outer', '/next')),
    });
    const answers = [resolverOf({ 'example.com': [outer, PUBLIC] })];
    const resolver = (host) => (answers.pop() ?? resolverOf({ 'example.com': [inner, '127.0.0.1'] }))(host);
    await testCrawl('http://example.com/', { resolver });
    expect([pathsAsked(outer).at(-1), inner.requests]).toEqual(['/next', []]);
  });
});

// These check only that a wait was long enough, which a slow machine cannot upset.
describe('politeness', () => {
  test('a host that is not on loopback is asked once a second', async () => {
    await using site = await serveSite({ '/': page('start', '/a', '/b') });
    await testCrawl('http://example.com/', {
      resolver: resolverOf({ 'example.com': [site, PUBLIC] }),
      concurrency: 16,
    });
    expect(site.requests).toHaveLength(4);
    expect(shortestGap(site.requests)).toBeGreaterThanOrEqual(990);
  });

  test('Crawl-delay is honoured, also on loopback', async () => {
    await using site = await serveSite({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 0.3',
      '/': page('start', '/a', '/b'),
    });
    await testCrawl(site.origin);
    expect(shortestGap(site.requests)).toBeGreaterThanOrEqual(290);
  });

  test('Retry-After is waited out, and a server that asks for hours is left alone', async () => {
    const answers = [(response) => response.writeHead(429, { 'retry-after': '1' }).end()];
    const closed = (response) => response.writeHead(503, { 'retry-after': '7200' }).end();
    await using site = await serveSite(
      (url) => ({ '/closed': closed, '/robots.txt': '' })[url] ?? answers.pop() ?? page('start', '/closed', '/later'),
    );
    const { titles, problems } = await testCrawl(site.origin, { concurrency: 1 });
    expect([titles, problems]).toEqual([['start'], { '/closed': 'busy', '/later': 'busy' }]);
    expect(pathsAsked(site)).toEqual(['/robots.txt', '/', '/', '/closed']);
    expect(shortestGap(site.requests.slice(1, 3))).toBeGreaterThanOrEqual(990);
  });

  test('no more pages are asked for than the limit', async () => {
    await using site = await serveSite(() => page('page', ...'abcdefghijklmnop'));
    await testCrawl(site.origin, { maxPages: 4, concurrency: 16 });
    expect(pathsAsked(site).sort()).toEqual(['/', '/a', '/b', '/c', '/robots.txt']);
  });
});

describe('the proxy', () => {
  test('carries requests for outside hosts, even those that only it can resolve, but none for loopback', async () => {
    await using proxy = await serveSite({ 'http://example.com/': page('outer') });
    await using local = await serveSite({ '/': page('local', 'http://example.com/') });
    const context = { ...directContext(), resolveProxy: async () => `PROXY 127.0.0.1:${proxy.port}; DIRECT` };
    const resolver = resolverOf({ '127.0.0.1': [local, '127.0.0.1'] });
    expect((await testCrawl(local.origin, { resolver, scope: 'any' }, context)).titles).toEqual(['local', 'outer']);
    expect(pathsAsked(proxy)).toEqual(['http://example.com/robots.txt', 'http://example.com/']);
  });

  test('is read from a PAC answer', () => {
    expect(['DIRECT', 'HTTPS p:1', 'SOCKS5 p:2;DIRECT'].map(readPacAnswer)).toEqual([
      undefined,
      'https://p:1',
      'socks5://p:2',
    ]);
  });
});

test('an unreachable or unknown host is an error at the URL', async () => {
  const site = await serveSite({});
  await site[Symbol.asyncDispose]();
  await expect(testCrawl(site.origin)).rejects.toMatchObject({
    field: 'url',
    message: expect.stringContaining('could not be reached'),
  });
  await expect(testCrawl('http://example.com/', { resolver: resolverOf({}) })).rejects.toThrow('was not found');
});
