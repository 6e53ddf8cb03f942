/** The layers of a context graph around its targets, which are layer 0. */
const LAYERS = 2;
/** Stands for every page that lies further out. */
export const OUTSIDE = LAYERS + 1;

/** One queue a layer is one queue with the layer as its first key, and the confidence as its second. */
export function priorityIn(layer: number, confidence: number): number {
  return OUTSIDE - layer + confidence / 2;
}

export function layerAt(priority: number): number {
  return Math.max(0, OUTSIDE - Math.floor(priority));
}

/** Each page's fewest links to a target, up to the last layer. */
export function layersOf<Page>(
  pages: Page[],
  isTarget: (page: Page) => boolean,
  linksOf: (page: Page) => Page[],
): Map<Page, number> {
  const layers = new Map(pages.filter(isTarget).map((page) => [page, 0]));
  for (let layer = 1; layer <= LAYERS; layer++) {
    const next = pages.filter((page) => !layers.has(page) && linksOf(page).some((target) => layers.has(target)));
    for (const page of next) layers.set(page, layer);
  }
  return layers;
}
