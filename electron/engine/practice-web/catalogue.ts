import type { DatabaseSync } from 'node:sqlite';
import Mustache from 'mustache';
import { CATALOGUE_FORM_URL } from '../../../shared/practice-web.ts';
import { siteSource, siteText, type PageSource } from './content.ts';

const HOST = new URL(CATALOGUE_FORM_URL).host;
const PAGE_SIZE = 10;

const ORDERS = new Map([
  ['cheap', 'price'],
  ['dear', 'price DESC'],
  ['battery', 'battery DESC'],
  ['screen', 'screen DESC'],
  ['model', 'model'],
]);

/** Brand, model, price, screen, battery and feature of each phone. */
export function catalogueRows(): string[][] {
  const [, ...lines] = siteText(HOST, 'phones.tsv').trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

function openCatalogue(): DatabaseSync {
  // Loaded only now, because loading it prints a warning that a crawl from the command line should not show.
  const opened = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(':memory:');
  opened.exec('CREATE TABLE phones (brand TEXT, model TEXT, price INT, screen REAL, battery INT, feature TEXT)');
  const insert = opened.prepare('INSERT INTO phones VALUES (?, ?, ?, ?, ?, ?)');
  for (const row of catalogueRows()) insert.run(...row);
  return opened;
}

let database: DatabaseSync | undefined;

function results(url: URL): object {
  const field = (name: string): string => url.searchParams.get(name)?.trim() ?? '';
  if (!field('brand') && !field('price') && !field('q')) return { message: '请至少填写一个查询条件。' };
  const [low, high] = field('price') ? field('price').split('-').map(Number) : [0, Infinity];
  const matches = (database ??= openCatalogue())
    .prepare(
      `SELECT * FROM phones
       WHERE :brand IN ('', brand) AND price BETWEEN :low AND :high AND instr(lower(model || feature), lower(:words))
       ORDER BY ${ORDERS.get(field('sort')) ?? 'rowid'}, rowid`,
    )
    .all({ brand: field('brand'), low, high: high ?? low, words: field('q') });
  const page = Math.max(1, Math.trunc(Number(field('page'))) || 1);
  const phones = matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  if (phones.length === 0) return { message: '没有找到符合条件的手机。' };
  const linkTo = (number: number): string => {
    const query = new URLSearchParams(url.search);
    if (number === 1) query.delete('page');
    else query.set('page', String(number));
    return `${url.pathname}?${query}`;
  };
  return {
    phones,
    total: matches.length,
    previous: page > 1 && linkTo(page - 1),
    next: page * PAGE_SIZE < matches.length && linkTo(page + 1),
  };
}

/** The hidden web: no link leads here, only the form does. */
export function cataloguePage(url: URL): PageSource {
  return {
    url: url.href,
    fields: { ...siteSource(HOST).defaults, title: '查询结果' },
    body: Mustache.render(siteText(HOST, 'results.mustache'), results(url)),
  };
}
