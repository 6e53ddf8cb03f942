// Serves the benchmark's sites from a process of its own, and prints the port.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { seededRandom } from '../../shared/random.ts';

const [helpFolder, contentType] = process.argv.slice(2);
const GENERATED_PAGES = 50_000;
const PARAGRAPHS = 256;
const PARAGRAPHS_A_PAGE = 16;
const RANDOM_LINKS = 8;

const random = seededRandom(1);
const paragraphs = Array.from({ length: PARAGRAPHS }, () => {
  const codes = Array.from({ length: 200 }, () => 0x4e00 + Math.floor(random() * 3000));
  return `<p>${String.fromCharCode(...codes)}</p>`;
});

/** About 10 KB. Two links make a tree of the whole site, and the rest lead anywhere in it. */
function generatedPage(page: number): Buffer {
  let state = page + 1;
  const below = (limit: number): number => (state = (state * 48_271) % 0x7fffffff) % limit;
  const targets = [2 * page + 1, 2 * page + 2, ...Array.from({ length: RANDOM_LINKS }, () => below(GENERATED_PAGES))];
  const links = targets
    .filter((target) => target < GENERATED_PAGES)
    .map((target) => `<a href="${target}.html">第 ${target} 页</a>`);
  const text = Array.from({ length: PARAGRAPHS_A_PAGE }, () => paragraphs[below(PARAGRAPHS)]);
  return Buffer.from(`<!DOCTYPE html><title>生成的网站里的第 ${page} 个网页</title>${text.join('')}${links.join('')}`);
}

const files = new Map<string, Buffer | undefined>();

function helpPage(path: string): Buffer | undefined {
  if (!files.has(path)) {
    try {
      files.set(path, readFileSync(join(helpFolder, path)));
    } catch {
      files.set(path, undefined);
    }
  }
  return files.get(path);
}

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const generated = /^\/generated\/(\d+)\.html$/.exec(pathname);
  const body = generated ? generatedPage(Number(generated[1])) : helpPage(pathname);
  const type = pathname.endsWith('.html') ? contentType : 'application/octet-stream';
  response.writeHead(body ? 200 : 404, { 'content-type': type, 'content-length': body?.length ?? 0 }).end(body);
}).listen(0, '127.0.0.1', () => console.log((server.address() as AddressInfo).port));
