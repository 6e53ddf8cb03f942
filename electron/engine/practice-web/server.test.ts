import { request } from 'undici';
import { expect, test } from 'vitest';
import { practiceWebPort } from './server.ts';

async function get(url: string, headers = {}, method = 'GET') {
  const { host, pathname, search } = new URL(url);
  const address = `http://127.0.0.1:${await practiceWebPort()}${pathname}${search}`;
  const response = await request(address, { method, headers: { host, ...headers } });
  return { status: response.statusCode, headers: response.headers, text: await response.body.text() };
}

test('one server answers for the site that the Host header names', async () => {
  expect(await practiceWebPort()).toBe(await practiceWebPort());
  expect((await get('http://astro.test/')).text).toContain('<title>星空社</title>');
  expect((await get('http://unknown.test/')).status).toBe(404);
});

test('a page that has not changed is answered with 304, by tag or by date', async () => {
  const { headers } = await get('http://astro.test/');
  expect(await get('http://astro.test/', { 'if-none-match': headers.etag })).toMatchObject({ status: 304, text: '' });
  expect((await get('http://astro.test/', { 'if-modified-since': headers['last-modified'] })).status).toBe(304);
  expect((await get('http://astro.test/', { 'if-none-match': '"older"' })).status).toBe(200);
});

test('only pages and their assets are served, and only for reading', async () => {
  expect((await get('http://astro.test/style.css')).headers['content-type']).toContain('text/css');
  expect((await get('http://astro.test/pages.txt')).status).toBe(404);
  expect((await get('http://astro.test/', {}, 'POST')).status).toBe(405);
});
