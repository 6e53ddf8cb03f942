import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import {
  regionsAlgorithm,
  resourcesAlgorithm,
  surfaceAlgorithm,
  wrapperAlgorithm,
} from '../../../shared/labs/focus/hidden.ts';
import { CATALOGUE_FORM_URL } from '../../../shared/practice-web.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { pathsAsked, serveSite } from '../crawl/testing.ts';
import { catalogueRows } from '../practice-web/catalogue.ts';
import { catalogueModels } from '../practice-web/truth.ts';
import { runInLab } from './testing.ts';

const CATALOGUE = { url: CATALOGUE_FORM_URL, snapshot: PRACTICE_CRAWL, maySubmit: false };

test('the form uncovers every phone, of which links show none, and sorting is found useless', async () => {
  const { table, linkedRecords, steps } = await runInLab(surfaceAlgorithm, CATALOGUE);
  expect(table.rows.map(([model]) => model).sort()).toEqual(catalogueModels().sort());
  expect(linkedRecords).toBe(0);
  const verdicts = Object.fromEntries(
    steps.filter(({ line }) => line === 'judge').map(({ values, say }) => [values.template, say]),
  );
  expect(verdicts).toMatchObject({ 品牌: 'informative', 价位: 'informative', 排序: 'uninformative' });
});

test('keywords alone, taken from the page and then from results, uncover most phones and nothing else', async () => {
  const { table } = await runInLab(surfaceAlgorithm, CATALOGUE, { fill: 'text' });
  expect(table.rows.length).toBeGreaterThan(catalogueModels().length / 2);
  expect(catalogueModels()).toEqual(expect.arrayContaining(table.rows.map(([model]) => model)));
});

test('a real site’s form is submitted only with leave, and in the page’s charset', async () => {
  const form =
    '<form action="/s?old=1"><input type=hidden name=t value="a&b"><select name=c><option value="">all<option>书</select></form>';
  await using site = await serveSite({
    '/': (response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=gbk' }).end(iconv.encode(form, 'gbk')),
  });
  const input = { url: site.origin, snapshot: 'mine', maySubmit: false };
  await expect(runInLab(surfaceAlgorithm, input)).rejects.toThrow('Allow submitting');
  expect(pathsAsked(site)).toEqual(['/robots.txt', '/']);
  await runInLab(surfaceAlgorithm, { ...input, maySubmit: true });
  expect(pathsAsked(site).filter((path) => path.startsWith('/s'))).toEqual(['/s?t=a%26b&c=%CA%E9']);
});

test.each([
  '<form method=POST><input name=q>',
  '<form><input name=user><input type=password name=p>',
  '<form action="http://shop.test/"><input name=q>',
])('%s is never submitted', async (form) => {
  await using site = await serveSite({ '/': form });
  await expect(runInLab(surfaceAlgorithm, { url: site.origin, snapshot: 'mine', maySubmit: true })).rejects.toThrow(
    'no search form',
  );
  expect(pathsAsked(site)).toEqual(['/robots.txt', '/']);
});

test('MDR and a wrapper both give back the rows of the database', async () => {
  const rows = catalogueRows().filter(([brand]) => brand === '青岚');
  const page = { kind: 'web', url: `${CATALOGUE_FORM_URL}search?brand=青岚`, snapshot: PRACTICE_CRAWL } as const;
  const marked = rows.map(([, model, price, , battery]) => [model, battery, price]);
  const input = { page, examples: [marked[3].join('｜'), marked[7].join(' | ')] };
  expect((await runInLab(wrapperAlgorithm, input)).table).toEqual({ header: ['', '电池', '价格'], rows: marked });
  expect((await runInLab(regionsAlgorithm, input)).table).toEqual({
    header: ['', '屏幕 (英寸)', '电池 (毫安时)', '特点', '价格 (元)'],
    rows: rows.map(([, model, price, screen, battery, feature]) => [
      model,
      String(Number(screen)),
      battery,
      feature,
      price,
    ]),
  });
});

test('the practice web’s media and endpoints are listed by type', async () => {
  const resources = await runInLab(resourcesAlgorithm, { crawl: PRACTICE_CRAWL });
  expect(Object.fromEntries(resources.map(({ url, type }) => [url, type]))).toMatchObject({
    'http://portal.test/logo.svg': 'image',
    'http://portal.test/chime.wav': 'audio',
    'http://campus.test/term.csv': 'data',
    'http://shop.test/flash-sale.json': 'data',
    'http://phonedb.test/search': 'form',
  });
});
