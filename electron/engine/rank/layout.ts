import { hash } from 'node:crypto';
import { measurePage } from '../../../shared/api/rank.ts';
import type { Box } from '../../../shared/labs/rank/boxes.ts';
import type { PageSource } from '../../../shared/sources.ts';
import { elementStamp } from '../../../shared/stamps.ts';
import { resolveLink } from '../../algorithms/crawl/links.ts';
import { normaliseUrl } from '../../algorithms/dedup/normalise-url.ts';
import { parsePage } from '../../algorithms/extract/page/parse-page.ts';
import type { Page } from '../../algorithms/extract/page/page.ts';
import { scanHtml } from '../../algorithms/extract/page/scan-html.ts';
import { estimateBoxes } from '../../algorithms/rank/blocks/estimate-boxes.ts';
import { loadPage, type LoadedPage } from '../crawl/load-page.ts';
import { previewPage } from '../preview/preview-page.ts';
import type { RunContext } from '../runs/runner.ts';

export interface LaidOutPage {
  preview: string;
  boxes: Box[];
  /** Where each link leads, by the stamp of its element. */
  targets: Map<string, string>;
}

export type LayoutContext = Omit<RunContext, 'show'>;

const KEPT_LAYOUTS = 48;
const HREF = new Set(['href']);

/** Moving a slider runs everything again, and a hidden window is slow to open. */
const measured = new Map<string, Box[]>();

function targetsOf({ html, url, charset }: LoadedPage, { elements }: Page): Map<string, string> {
  const stamps = new Map(elements.map(({ nameEnd, index }) => [nameEnd, elementStamp(index)]));
  const targets = new Map<string, string>();
  let base = url ?? '';
  scanHtml(html, HREF, {
    open({ tag, attributes, nameEnd }) {
      const href = attributes.get('href');
      const target = href === undefined ? undefined : resolveLink(href, base, charset);
      if (target && tag === 'base') base = target.href;
      if (target && tag === 'a') targets.set(stamps.get(nameEnd) ?? '', normaliseUrl(target));
    },
    close: () => undefined,
    text: () => undefined,
  });
  return targets;
}

/** A page as boxes. Only the app's main process can render; without it, the layout is estimated. */
export async function layOutPage(
  source: PageSource,
  layout: 'rendered' | 'estimated',
  context: LayoutContext,
): Promise<LaidOutPage> {
  const loaded = await loadPage(source, context, context.replayOnly);
  const page = parsePage(loaded.html);
  const preview = await previewPage(source, loaded, context, { page });
  const targets = targetsOf(loaded, page);
  if (layout === 'estimated' || !context.callMain) return { preview, targets, boxes: estimateBoxes(page) };
  const key = hash('sha256', preview);
  const boxes = measured.get(key) ?? (await context.callMain(measurePage, preview));
  measured.set(key, boxes);
  if (measured.size > KEPT_LAYOUTS) measured.delete(measured.keys().next().value ?? key);
  return { preview, targets, boxes };
}
