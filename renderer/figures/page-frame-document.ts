import DOMPurify from 'dompurify';
import { REVEAL_ATTRIBUTE, STAMP_ATTRIBUTE, TEXT_TAG } from '../../shared/stamps.ts';

const MAX_PAGE_WIDTH = 1400;
const MAX_PAGE_HEIGHT = 40_000;

/** The app's own policy holds in the frame too; this one also shuts out the app's files. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

const FRAME_STYLE = `
  :where(html) { background: #fff; color-scheme: light; font-family: sans-serif; }
  html { overflow: hidden !important; }
  html, body { height: auto !important; max-height: none !important; }
  body { overflow: visible !important; }
  *, ::before, ::after { animation: none !important; transition: none !important; content-visibility: visible !important; }
  ${TEXT_TAG} { all: unset !important; }`;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface PageLayout {
  width: number;
  height: number;
  /** Where each stamped thing that can be seen lies, in the page's own pixels. */
  boxes: Map<string, Box>;
}

/** The `srcdoc` of a preview: sanitised, and barred from the network. */
export function frameSource(preview: string): string {
  const root = DOMPurify.sanitize(preview, {
    WHOLE_DOCUMENT: true,
    RETURN_DOM: true,
    ADD_TAGS: [TEXT_TAG],
    FORBID_TAGS: ['audio', 'video', 'template'],
    FORBID_ATTR: ['name'],
  }) as HTMLElement;
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${FRAME_STYLE}</style>`;
  return `<!doctype html>${head}${root.outerHTML}`;
}

function force(element: HTMLElement, property: string, value: string): void {
  element.style.setProperty(property, value, 'important');
}

/** Does what the page's script would have done: shows the marked text, and whatever hides it. */
function reveal(page: Document): void {
  const seen = new Set<Element>();
  const changes: Parameters<typeof force>[] = [];
  for (const text of page.querySelectorAll(`[${REVEAL_ATTRIBUTE}]`)) {
    for (let at = text.parentElement; at && !seen.has(at); at = at.parentElement) {
      seen.add(at);
      const { display, visibility, opacity, overflowY } = getComputedStyle(at);
      if (display === 'none') changes.push([at, 'display', 'block']);
      if (visibility !== 'visible') changes.push([at, 'visibility', 'visible']);
      if (opacity === '0') changes.push([at, 'opacity', '1']);
      if (overflowY !== 'visible') changes.push([at, 'max-height', 'none'], [at, 'height', 'auto']);
    }
  }
  for (const change of changes) force(...change);
}

/** A bar fixed to the window would cover the text of a frame that is as tall as the page, so it joins the flow. */
function unpin(page: Document): void {
  const pinned = [...page.querySelectorAll<HTMLElement>('body *')].filter(
    (element) => getComputedStyle(element).position === 'fixed',
  );
  for (const element of pinned) force(element, 'position', 'static');
}

export function unionOf(one: Box, other: Box): Box {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}

/** Sizes a loaded frame to its whole page, starting from a window `viewport` wide, and finds the stamps in it. */
export function layOut(frame: HTMLIFrameElement, viewport: number): PageLayout {
  const page = frame.contentDocument!;
  reveal(page);
  unpin(page);
  Object.assign(frame.style, { width: `${viewport}px`, height: '1px' });
  const width = Math.max(viewport, Math.min(MAX_PAGE_WIDTH, page.documentElement.scrollWidth));
  frame.style.width = `${width}px`;
  const height = Math.min(MAX_PAGE_HEIGHT, page.documentElement.scrollHeight);
  frame.style.height = `${height}px`;

  const boxes = new Map<string, Box>();
  for (const element of page.querySelectorAll(`[${STAMP_ATTRIBUTE}]`)) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const box = { left, top, width: Math.min(right, width) - left, height: Math.min(bottom, height) - top };
    if (box.width <= 0 || box.height <= 0 || right <= 0 || bottom <= 0) continue;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const stamp = element.getAttribute(STAMP_ATTRIBUTE)!;
    boxes.set(stamp, unionOf(boxes.get(stamp) ?? box, box));
  }
  return { width, height, boxes };
}
