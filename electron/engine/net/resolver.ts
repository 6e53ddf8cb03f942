import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import { ZONES, type Zone } from '../../../shared/labs/crawl/fetching.ts';
import { practiceSite } from '../../../shared/practice-web.ts';

export interface Route {
  addresses: string[];
  zone: Zone;
  /** Makes the addresses make-believe: connections go to this loopback port instead. */
  loopbackPort?: number;
}

/** Finds a host, which may be an IP address. It rejects when there is no such host. */
export type Resolver = (host: string) => Promise<Route>;

/** What the student typed may lie anywhere. */
export const TYPED_BY_USER: Zone = 'loopback';

export function mayReach(from: Zone, to: Zone): boolean {
  return ZONES.indexOf(to) <= ZONES.indexOf(from);
}

/** These reach the computer itself, or the services of the machine that hosts it. */
const OWN_RANGES = new Set(['loopback', 'unspecified', 'linkLocal']);
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
/** Set aside for benchmarks (RFC 2544). Proxies in fake-IP mode answer every DNS query from it. */
const FAKE_IPS = ipaddr.parseCIDR('198.18.0.0/15');

export function zoneOf(address: string): Zone {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv6' && parsed.match(NAT64)) return zoneOf(parsed.toByteArray().slice(-4).join('.'));
  if (parsed.kind() === 'ipv4' && parsed.match(FAKE_IPS)) return 'fake-ip';
  const range = parsed.range();
  if (range === 'unicast') return 'public';
  return OWN_RANGES.has(range) ? 'loopback' : 'private';
}

/** Keeps the outermost addresses only, or a public host could gain trust by also naming a private one. */
export function routeTo(addresses: string[]): Route {
  const zones = addresses.map(zoneOf);
  const zone = ZONES.find((candidate) => zones.includes(candidate)) ?? 'public';
  return { zone, addresses: addresses.filter((_, index) => zones[index] === zone) };
}

export const resolveHost: Resolver = async (host) => {
  const site = practiceSite(host);
  if (site) {
    // Loading the server takes a good part of the start-up, which a crawl of a real site is spared.
    const { practiceWebPort } = await import('../practice-web/server.ts');
    return { addresses: [site.address], zone: 'practice', loopbackPort: await practiceWebPort() };
  }
  // Names under .test belong to nobody (RFC 6761), so a mistyped practice site fails at once, also offline.
  if (host.endsWith('.test')) throw new Error(`${host} is not a practice site`);
  return routeTo((await lookup(host, { all: true })).map(({ address }) => address));
};
