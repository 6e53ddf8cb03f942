import { RESOURCE_TYPES, type Resource, type ResourceType } from '../../../../shared/labs/focus/hidden.ts';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import type { Recorder } from '../../../../shared/trace.ts';
import { resolveLink } from '../../crawl/links.ts';
import { scanHtml } from '../../extract/page/scan-html.ts';
import { tagSet } from '../../extract/page/tags.ts';

const ATTRIBUTES = tagSet('href src srcset data-src poster data action type');
const EXTENSIONS: [ResourceType, RegExp][] = [
  ['image', /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp)$/i],
  ['audio', /\.(mp3|wav|ogg|m4a|aac|flac|wma)$/i],
  ['video', /\.(mp4|webm|avi|mov|flv|wmv|mkv|m3u8)$/i],
  ['document', /\.(pdf|docx?|xlsx?|pptx?|wps|txt|zip|rar|7z|gz)$/i],
  ['data', /\.(json|xml|csv|tsv|rss|atom)$/i],
];
const TAG_TYPES = new Map<string, ResourceType>([
  ['img', 'image'],
  ['picture', 'image'],
  ['audio', 'audio'],
  ['video', 'video'],
]);
const FEED_TYPE = /(json|rss\+xml|atom\+xml)$/i;
/** An address written out in a call of fetch, XMLHttpRequest, jQuery or axios. Scripts are read, never run. */
const SCRIPT_REQUEST =
  /(?:\bfetch\(|\.open\(\s{0,9}["'](?:GET|POST)["']\s{0,9},|(?:\$|jQuery|axios)\.(?:get|post|getJSON|ajax)\(|\burl\s{0,9}:)\s{0,9}["'`]([^"'`\s<>{}]{1,2000})["'`]/gi;

type Mention = Pick<Resource, 'url' | 'type' | 'tag'>;

function mentionsIn(html: string, pageUrl: string): Mention[] {
  const mentions: Mention[] = [];
  let base: string | undefined;
  let holder: ResourceType | undefined;
  let isInScript = false;
  const note = (href: string | undefined, tag: string, sure?: ResourceType, likely?: ResourceType): void => {
    const url = href ? resolveLink(href, base ?? pageUrl, 'utf-8') : undefined;
    const type = url && (sure ?? EXTENSIONS.find(([, pattern]) => pattern.test(url.pathname))?.[0] ?? likely);
    if (url && type) mentions.push({ url: url.href, type, tag });
  };
  scanHtml(html, ATTRIBUTES, {
    open({ tag, attributes }) {
      isInScript = tag === 'script';
      holder = TAG_TYPES.get(tag) ?? (tag === 'source' || tag === 'track' ? holder : undefined);
      if (tag === 'base') base ??= resolveLink(attributes.get('href') ?? '', pageUrl, 'utf-8')?.href;
      else if (tag === 'form') note(attributes.get('action') || pageUrl, tag, 'form');
      else {
        const sure = tag === 'track' ? undefined : holder;
        for (const name of ['src', 'data-src', 'data']) note(attributes.get(name), tag, sure);
        for (const source of attributes.get('srcset')?.split(/,\s+/) ?? [])
          note(source.trim().split(/\s/)[0], tag, 'image');
        note(attributes.get('poster'), tag, 'image');
        note(attributes.get('href'), tag, FEED_TYPE.test(attributes.get('type') ?? '') ? 'data' : undefined);
      }
    },
    close: () => void (isInScript = false),
    text(start, end) {
      if (isInScript)
        for (const [, href] of html.slice(start, end).matchAll(SCRIPT_REQUEST)) note(href, 'script', undefined, 'data');
    },
  });
  return mentions;
}

/** The images, media, files and data endpoints that some pages name, in the order of meeting. None is downloaded. */
export function listResources(urls: string[], htmlOf: (url: string) => string): Resource[] {
  const resources = new Map<string, Resource>();
  for (const page of urls) {
    for (const [url, mention] of new Map(mentionsIn(htmlOf(page), page).map((one) => [one.url, one]))) {
      const resource = resources.get(url) ?? { ...mention, page, pages: 0 };
      resource.pages++;
      resources.set(url, resource);
    }
  }
  return [...resources.values()];
}

export function tellResources(resources: Resource[], pages: number, recorder: Recorder<{ count: number }>): void {
  recorder.step?.({ line: 'page', say: 'start', values: { pages }, change: { count: 0 } });
  resources.forEach(({ url, type, tag, page }, index) =>
    recorder.step?.({
      line: 'sort',
      say: 'found',
      values: { url: urlLabel(url), page: urlLabel(page), type, tag: `<${tag}>` },
      change: { count: index + 1 },
      decision: {
        kind: 'choice',
        ask: 'type',
        candidates: RESOURCE_TYPES.map((id) => ({ id, label: id })),
        chosen: type,
      },
    }),
  );
  recorder.step?.({
    line: 'end',
    say: 'end',
    values: { pages, count: resources.length },
    change: { count: resources.length },
  });
}
