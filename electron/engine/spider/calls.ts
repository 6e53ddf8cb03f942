import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MAX_PATH_LENGTH, serveToSpider } from '../../../shared/labs/crawl/own-spider.ts';
import { EXAMPLE_START_URL } from '../../../shared/practice-web.ts';
import { handle } from '../handle.ts';
import { respond } from '../practice-web/respond.ts';

const LOOPBACK = '127.0.0.1';
// The same port where it is free, so that the address in the student's program stays right.
const USUAL_PORT = 8123;
const { origin: SITE } = new URL(EXAMPLE_START_URL);

async function listen(server: Server): Promise<string> {
  await once(server.listen(USUAL_PORT, LOOPBACK), 'listening').catch(() =>
    once(server.listen(0, LOOPBACK), 'listening'),
  );
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

export const handlers = [
  handle(serveToSpider, async (_, { signal }, emit) => {
    const server = createServer();
    const address = await listen(server);
    const rewrite = (text: string): string => text.replaceAll(SITE, address);
    server.on('request', (request, response) => {
      const url = request.url?.startsWith('/') ? URL.parse(SITE + request.url) : null;
      if (!url) return void response.writeHead(400).end();
      emit({ path: (url.pathname + url.search).slice(0, MAX_PATH_LENGTH) });
      const { status, headers, body } = respond(url, request.headers);
      // Latin-1 maps bytes one to one, so a page keeps its own charset.
      const sent = Buffer.from(rewrite(Buffer.from(body).toString('latin1')), 'latin1');
      const location = headers.location && { location: rewrite(headers.location) };
      response.writeHead(status, { ...headers, ...location, 'content-length': sent.length }).end(sent);
    });
    emit({ address: `${address}/` });
    if (!signal.aborted) await once(signal, 'abort');
    server.close().closeAllConnections();
  }),
];
