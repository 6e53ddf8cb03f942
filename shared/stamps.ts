/** The attribute by which a page's preview names its lines of text and its elements. */
export const STAMP_ATTRIBUTE = 'data-stamp';

/** The element put around each run of text. No page has styles for it. */
export const TEXT_TAG = 'spider-text';

/** Marks text that must be seen even if the page hides it until a script runs. */
export const REVEAL_ATTRIBUTE = 'data-reveal';

export function lineStamp(index: number): string {
  return `t${index}`;
}

export function elementStamp(index: number): string {
  return `e${index}`;
}

/** The line that a stamp names, if it names one. */
export function stampedLine(stamp: string | undefined): number | undefined {
  return stamp !== undefined && /^t\d+$/.test(stamp) ? Number(stamp.slice(1)) : undefined;
}
