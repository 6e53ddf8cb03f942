import { load } from 'cheerio';
import iconv from 'iconv-lite';
import robotsParser from 'robots-parser';
import { describe, expect, test } from 'vitest';
import * as web from '../../../shared/practice-web.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { pageSources } from './content.ts';
import { respond } from './respond.ts';
import * as truth from './truth.ts';

const bytesOf = (url: string, day = 0) => Buffer.from(respond(url, { [web.PRACTICE_DAY_HEADER]: `${day}` }).body);
const open = (url: string) =>
  load(decodeText(bytesOf(url), respond(url).headers['content-type'].split('charset=')[1]).text);

function linksOf(url: string): string[] {
  const { status, headers } = respond(url);
  if (headers.location) return [new URL(headers.location, url).href];
  if (status !== 200 || !headers['content-type'].includes('html')) return [];
  const $ = open(url);
  if ($('meta[name=robots]').attr('content') === 'nofollow') return [];
  return [...new Set([...$('a[href]:not([rel=nofollow])')].map((a) => new URL(a.attribs.href, url).href))];
}

function isAllowed(url: string): boolean {
  const file = new URL('/robots.txt', url).href;
  return respond(file).status !== 200 || robotsParser(file, String(bytesOf(file))).isAllowed(url) === true;
}

const graph = new Map<string, string[]>();
function reach(start: string, avoid = ''): Set<string> {
  const seen = new Set([start]);
  for (const url of seen) {
    if (!graph.has(url)) graph.set(url, linksOf(url).filter(isAllowed));
    for (const link of graph.get(url)!) if (link !== avoid) seen.add(link);
  }
  return seen;
}

const everything = reach(web.PRACTICE_START_URL);
const pages = truth.practicePages();

describe('links', () => {
  test('every link resolves, except those broken on purpose', () => {
    expect([...everything].filter((url) => respond(url).status === 404).toSorted()).toEqual(truth.BROKEN_LINKS);
  });

  test('every stylesheet, image and sound exists', () => {
    const assets = pages.flatMap(({ url }) =>
      [...open(url)('link, [src]')].map(({ attribs }) => new URL(attribs.src ?? attribs.href, url).href),
    );
    expect([...new Set(assets)].filter((url) => respond(url).status !== 200)).toEqual([]);
  });

  test('the portal leads to every page but the admin pages, the trap site and the nofollow target', () => {
    const missed = pages.filter(({ url }) => !everything.has(url) && !url.startsWith(web.TRAP_START_URL));
    expect(missed.filter(({ kind }) => kind !== 'admin').map(({ url }) => url)).toEqual([truth.NOFOLLOW_ONLY_URL]);
    expect(pages.filter(({ url, kind }) => kind === 'admin' && isAllowed(url))).toEqual([]);
    expect(everything.has(web.TRAP_START_URL)).toBe(false);
    expect(pages.length - missed.length).toBeGreaterThanOrEqual(120);
  });

  test('the example site has twelve pages, a dead end, and no way out', () => {
    const found = [...reach(web.EXAMPLE_START_URL)].filter((url) => respond(url).status === 200);
    expect(found).toHaveLength(12);
    expect(found.every((url) => url.startsWith(web.EXAMPLE_START_URL))).toBe(true);
    expect(found.filter((url) => linksOf(url).length === 0)).toEqual(['http://astro.test/big-dipper.html']);
  });

  test('the repair shop lies behind both off-topic pages of the tunnel', () => {
    for (const gate of truth.TUNNEL) {
      expect(truth.topicOf(gate)).toBe('travel');
      expect([...reach(web.PRACTICE_START_URL, gate)].filter((url) => url.includes(truth.TUNNEL_HOST))).toEqual([]);
    }
    expect(truth.phonePages().filter((url) => url.includes(truth.TUNNEL_HOST))).toHaveLength(7);
  });

  test('only the farm links to its target, and keeps all its links to itself', () => {
    const { target, members } = truth.linkFarm();
    expect([...everything].filter((url) => graph.get(url)!.includes(target)).toSorted()).toEqual(members.toSorted());
    expect([...reach(target)].toSorted()).toEqual([target, ...members].toSorted());
  });

  test('the calendar never ends', () => {
    let url = linksOf(web.TRAP_START_URL)[0];
    for (let month = 0; month < 28; month++) [url] = linksOf(url);
    expect(open(url)('title').text()).toBe('2029年2月');
    expect(open(url)('td').text()).toMatch(/2728$/);
    expect(linksOf(`${web.TRAP_START_URL}calendar?month=999999-12`)[0]).toContain('1000000-01');
  });
});

describe('pages', () => {
  test('every page shows its title, with no character lost to GBK and no markup left over', () => {
    for (const { url, title } of pages) {
      const $ = open(url);
      expect($('title').text(), url).toContain(title);
      expect($('body').clone().find('script').remove().end().text(), url).not.toMatch(/[?\uFFFD]|\]\(|\{\{|\*\*|@\d/);
    }
  });

  test('the forum names GBK only in its header, and the campus only in a meta tag', () => {
    expect(respond(web.EXAMPLE_THREAD_URL).headers['content-type']).toBe('text/html; charset=GBK');
    expect(bytesOf(web.EXAMPLE_THREAD_URL).includes(iconv.encode('数码茶馆', 'gbk'))).toBe(true);
    expect(bytesOf(web.EXAMPLE_THREAD_URL).includes('charset')).toBe(false);
    expect(respond('http://campus.test/').headers['content-type']).toBe('text/html');
    expect(bytesOf('http://campus.test/').includes('charset=gb2312')).toBe(true);
  });

  test('a repost carries its original, and each of its edits applies', () => {
    expect(
      truth
        .duplicateGroups()
        .map((group) => group.length)
        .toSorted(),
    ).toEqual([2, 2, 2, 2, 3, 3]);
    for (const { url, fields } of pageSources().filter((page) => page.fields.edits)) {
      const text = open(url).text();
      for (const edit of fields.edits!.split(' | ')) expect(text).toContain(edit.split(' => ')[1]);
    }
    expect(open(web.EXAMPLE_REPOST_URL).text()).toContain('这就是硅碳负极');
  });

  test('front pages change with the day, and most pages never do', () => {
    const changed = pages.filter(({ url }) => !bytesOf(url).equals(bytesOf(url, web.LAST_PRACTICE_DAY)));
    expect(changed.map(({ url }) => url)).toContain(web.PHONE_NEWS_URL);
    expect(changed.length).toBeLessThan(20);
    const since = { 'if-modified-since': respond(web.PHONE_NEWS_URL).headers['last-modified'] };
    expect(respond(web.PHONE_NEWS_URL, { ...since, [web.PRACTICE_DAY_HEADER]: '1' }).status).toBe(200);
    expect(respond(web.EXAMPLE_ARTICLE_URL, { ...since, [web.PRACTICE_DAY_HEADER]: '7' }).status).toBe(304);
  });

  test('each category of the directory lists pages, most of them on its topic', () => {
    expect(truth.directoryCategories()).toHaveLength(5);
    for (const { topic, examples } of truth.directoryCategories()) {
      expect(examples.filter((url) => truth.topicOf(url) === topic).length).toBeGreaterThanOrEqual(3);
    }
  });
});

describe('the catalogue', () => {
  function search(query: string): string[] {
    const url = new URL(`/search?${query}`, web.CATALOGUE_FORM_URL).href;
    const $ = open(url);
    const next = $('a[rel=next]').attr('href');
    return [...[...$('.phone h3')].map((name) => $(name).text()), ...(next ? search(next.split('?')[1]) : [])];
  }
  const choices = (name: string) =>
    [...open(web.CATALOGUE_FORM_URL)(`[name=${name}] option`)].map(
      (option) => option.attribs.value ?? load(option).text(),
    );

  test.each(['brand', 'price'])('no link leads to a phone, but the %s menu uncovers all sixty', (name) => {
    expect([...everything].filter((url) => url.includes('phonedb.test/search'))).toEqual([]);
    const found = choices(name).flatMap((value) => search(`${name}=${value}`));
    expect(found).toHaveLength(60);
    expect(found.toSorted()).toEqual(truth.catalogueModels().toSorted());
  });

  test('sorting uncovers nothing', () => {
    expect(choices('sort').flatMap((value) => search(`sort=${value}`))).toEqual([]);
    expect(search('brand=青岚&sort=dear').toSorted()).toEqual(search('brand=青岚').toSorted());
  });

  test('the text box matches models and features, and takes odd input as text', () => {
    expect(search('q=fold')).toEqual(['墨石 Fold', '墨石 Fold 2']);
    expect(search('q=折叠屏')).toHaveLength(4);
    for (const odd of ["q=' OR 1=1 --", 'price=abc', 'q=%25&sort=constructor&page=-3']) expect(search(odd)).toEqual([]);
  });
});
