import { isIP } from 'node:net';
import { Agent, buildConnector, ProxyAgent, type Dispatcher } from 'undici';
import { readPacAnswer } from './proxy.ts';
import type { Resolver, Route } from './resolver.ts';

const CONNECT_TIMEOUT_MS = 10_000;

export interface Way extends Route {
  dispatcher: Dispatcher;
  isProxied: boolean;
}

/**
 * The connections of one crawl. Each host is resolved once and every connection goes to those addresses, so that DNS
 * cannot answer one thing to the check and another to the connection.
 */
export class Connections {
  readonly #resolver: Resolver;
  readonly #resolveProxy: (url: string) => Promise<string>;
  readonly #routes = new Map<string, Promise<Route | undefined>>();
  readonly #dispatchers = new Map<string, Dispatcher>();

  constructor(resolver: Resolver, resolveProxy: (url: string) => Promise<string>) {
    this.#resolver = resolver;
    this.#resolveProxy = resolveProxy;
  }

  /** Nothing is sent to the origin yet. Gives nothing when its host is unknown. */
  async wayTo(origin: URL): Promise<Way | undefined> {
    const host = origin.hostname.replace(/^\[|\]$/g, '');
    if (!this.#routes.has(host)) this.#routes.set(host, this.#resolve(host));
    const route = await this.#routes.get(host);
    const isLocal = route
      ? route.zone === 'loopback' || route.zone === 'practice'
      : /(^|\.)(localhost|test)\.?$/.test(host);
    const proxy = isLocal ? undefined : readPacAnswer(await this.#resolveProxy(origin.href));
    if (proxy) {
      // Behind some proxies, only the proxy can resolve outside names.
      const dispatcher = this.#dispatcher(proxy, () => new ProxyAgent({ uri: proxy, proxyTunnel: false }));
      return { addresses: [], zone: 'public', ...route, dispatcher, isProxied: true };
    }
    return route && { ...route, dispatcher: this.#dispatcher(host, () => pinnedAgent(route)), isProxied: false };
  }

  /** Ends every request at once. */
  close(): void {
    for (const dispatcher of this.#dispatchers.values()) dispatcher.destroy().catch(() => undefined);
  }

  async #resolve(host: string): Promise<Route | undefined> {
    const route = await this.#resolver(host).catch(() => undefined);
    // Written out as an address, it stands for no name, and may be the proxy itself.
    return route?.zone === 'fake-ip' && isIP(host) ? { ...route, zone: 'private' } : route;
  }

  #dispatcher(key: string, create: () => Dispatcher): Dispatcher {
    const dispatcher = this.#dispatchers.get(key) ?? create();
    this.#dispatchers.set(key, dispatcher);
    return dispatcher;
  }
}

function pinnedAgent({ addresses, loopbackPort }: Route): Agent {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const connect = buildConnector({
    timeout: CONNECT_TIMEOUT_MS,
    autoSelectFamily: true,
    lookup: (_host, _options, answer) => process.nextTick(answer, null, found),
  });
  return new Agent({
    connect: (options, done) =>
      connect(loopbackPort ? { ...options, hostname: '127.0.0.1', port: String(loopbackPort) } : options, done),
  });
}
