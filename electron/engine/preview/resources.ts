import { setTimeout as delay } from 'node:timers/promises';
import type { Zone } from '../../../shared/labs/crawl/fetching.ts';
import { isWebUrl } from '../../../shared/labs/crawl/typed-url.ts';
import type { Fetcher } from '../crawl/fetcher.ts';
import { headerCharset, isSuccess, mediaType } from '../net/headers.ts';

/** A preview waits this long for a page's stylesheets and images, and goes without those that are later. */
const PATIENCE_MS = 6000;

export interface Resource {
  /** After redirects: what the addresses inside it are relative to. */
  url: string;
  bytes: Uint8Array;
  /** Such as `image/png`. */
  type: string;
  charset?: string;
}

/** Gives what is at an address, or nothing. It decides which addresses may be read. */
export type ResourceReader = (url: URL) => Promise<Resource | undefined>;

export const NO_RESOURCES: ResourceReader = async () => undefined;

/** Reads from the web under the crawler's rules, on behalf of a page from the zone `from`. */
export function webResources(fetcher: Fetcher, from: Zone): ResourceReader {
  const timeout = delay(PATIENCE_MS, undefined, { ref: false });
  return async (url) => {
    if (!isWebUrl(url)) return undefined;
    const fetched = await Promise.race([timeout, fetcher.follow(url, { kind: 'resource', from })]);
    if (!fetched || fetched.problem || !isSuccess(fetched.status)) return undefined;
    const { headers, body } = fetched;
    return { url: fetched.url, bytes: body, type: mediaType(headers), charset: headerCharset(headers) };
  };
}
