export const FILE_ENDINGS = ['.html', '.htm', '.shtml', '.xhtml', '.txt', '.md'];

/** By its name, or by how it starts: pages are often saved under other names. */
export function isHtmlFile(name: string, text: string): boolean {
  return /\.[sx]?html?$/i.test(name) || /^\s*<(!doctype html|html|head|body|\?xml|!--)/i.test(text);
}
