import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { respond } from './respond.ts';

function serve(request: IncomingMessage, response: ServerResponse): void {
  const url = URL.parse(`http://${request.headers.host}${request.url}`);
  if (!url) {
    response.writeHead(400).end();
  } else if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
  } else {
    url.port = '';
    const { status, headers, body } = respond(url, request.headers);
    response.writeHead(status, status === 304 ? headers : { ...headers, 'content-length': body.length }).end(body);
  }
}

async function start(): Promise<number> {
  const server = createServer(serve).listen(0, '127.0.0.1').unref();
  // A client's idle keep-alive connection must not hold the process open either.
  server.on('connection', (socket) => socket.unref());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

let port: Promise<number> | undefined;

/** The loopback port of this thread's practice web, started on first use. The Host header picks the site. */
export function practiceWebPort(): Promise<number> {
  return (port ??= start());
}
