const MAX_LENGTH = 64;

function readable(escapes: string): string {
  try {
    return decodeURI(escapes).replace(/\p{C}/gu, encodeURIComponent);
  } catch {
    // Bytes that are not UTF-8, such as a GBK query, are shown as they are sent.
    return escapes;
  }
}

/** A URL short enough for a sentence: no scheme, Chinese unescaped, and the middle of a long one left out. */
export function urlLabel(url: string): string {
  const label = url.replace(/^https?:\/\//, '').replace(/(%[89a-f][\da-f])+/gi, readable);
  return label.length > MAX_LENGTH ? `${label.slice(0, MAX_LENGTH / 2 - 1)}…${label.slice(-MAX_LENGTH / 2)}` : label;
}
