import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Reply = string | ((response: ServerResponse, request: IncomingMessage) => unknown);

export interface TestSite extends AsyncDisposable {
  port: number;
  origin: string;
  requests: { url: string; time: number; headers: IncomingMessage['headers'] }[];
}

export const HTML = { 'content-type': 'text/html; charset=utf-8' };

export function page(title: string, ...hrefs: string[]): string {
  return `<title>${title}</title><p>${title}</p>${hrefs.map((href) => `<a href="${href}">link</a>`).join('')}`;
}

export function redirect(location: string, status = 302): Reply {
  return (response) => response.writeHead(status, { location }).end();
}

/** A site on a loopback port of its own. A string is a page of HTML, and a path that has no reply is a 404. */
export async function serveSite(
  replies: Record<string, Reply> | ((url: string) => Reply | undefined),
): Promise<TestSite> {
  const requests: TestSite['requests'] = [];
  const server = createServer((request, response) => {
    const { url = '/', headers } = request;
    requests.push({ url, headers, time: performance.now() });
    const reply = typeof replies === 'function' ? replies(url) : replies[url];
    if (typeof reply === 'function') reply(response, request);
    else response.writeHead(reply === undefined ? 404 : 200, HTML).end(reply);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    requests,
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function pathsAsked(site: TestSite): string[] {
  return site.requests.map(({ url }) => url);
}
