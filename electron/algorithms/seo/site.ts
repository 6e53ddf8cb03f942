import iconv from 'iconv-lite';
import { decodeText } from '../common/decode.ts';

/** Never changed, so what is worked out from one can be kept beside it. */
export interface SiteFile {
  bytes: Uint8Array;
  /** Where it is known: from an HTTP header, or because the text was written here. */
  charset?: string;
}

/** What only a server can tell of a site. */
export interface Served {
  /** Where the files stand, ending in `/`. */
  root: string;
  /** The URLs of files whose path does not give it, such as `/item?id=3`. */
  urls: [path: string, url: string][];
  redirects: [from: string, to: string][];
  /** URLs that answered with an error. Others that are not among the files were just not fetched. */
  failed: string[];
  /** Each page's X-Robots-Tag header. */
  robotsTags: [path: string, value: string][];
}

export interface Site {
  name: string;
  home: string;
  /** By relative path, with `/`. */
  files: ReadonlyMap<string, SiteFile>;
  /** One page and what it leads to, so links out of its folder cannot be judged. */
  isPart?: boolean;
  served?: Served;
}

export interface FileText {
  /** Lines end in `\n`. */
  text: string;
  charset: string;
  lineEnd: string;
}

export const isPage = (path: string): boolean => /\.(html?|xhtml|shtml)$/i.test(path);
export const isStylesheet = (path: string): boolean => /\.css$/i.test(path);
export const isScript = (path: string): boolean => /\.m?js$/i.test(path);
export const isText = (path: string): boolean => isPage(path) || /\.(css|m?js|txt|xml|json)$/i.test(path);
export const isIndex = (path: string): boolean => /(^|\/)(index|default)\.html?$/i.test(path);

/** Works a thing out once for each object that it is asked about. */
export function remembered<Key extends object, Value, Rest extends unknown[]>(
  work: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!known.has(key)) known.set(key, work(key, ...rest));
    return known.get(key)!;
  };
}

export const textOf = remembered((file: SiteFile): FileText => {
  const { text, charset } = decodeText(file.bytes, file.charset);
  return { text: text.replace(/\r\n?/g, '\n'), charset, lineEnd: text.includes('\r\n') ? '\r\n' : '\n' };
});

/** The encoding that a browser takes a label to mean: `gb2312` is GBK. */
export function browserCharset(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

const LABELS: [detected: RegExp, label: string][] = [
  [/^(ascii|utf)/i, 'utf-8'],
  [/^gb/i, 'gbk'],
  [/^big5/i, 'big5'],
  [/^cp932/i, 'shift_jis'],
  [/^euc.jis/i, 'euc-jp'],
  [/^cp949/i, 'euc-kr'],
  [/^cp874/i, 'windows-874'],
];

/** What a page in this charset should declare. UTF-16 cannot be declared, and such a page is rewritten as UTF-8. */
export function labelOf(charset: string): string {
  return LABELS.find(([detected]) => detected.test(charset))?.[1] ?? browserCharset(charset) ?? charset;
}

function escapeFor(path: string, character: string): string {
  const point = character.codePointAt(0)!;
  if (isStylesheet(path)) return `\\${point.toString(16)} `;
  return isScript(path) ? `\\u{${point.toString(16)}}` : `&#${point};`;
}

function canHold(charset: string, text: string): boolean {
  return decodeText(iconv.encode(text, charset), charset).text === text;
}

function hasByteOrderMark({ bytes }: SiteFile): boolean {
  return bytes[0] === 0xef ? bytes[1] === 0xbb : bytes[0] >= 0xfe && bytes[1] >= 0xfe;
}

/**
 * A file with new text. It keeps the old one's charset and line ends, unless the text now declares another charset.
 * What that charset lacks is written as an escape.
 */
export function withText(path: string, text: string, old: SiteFile | undefined, declared?: string): SiteFile {
  const before = old && textOf(old);
  const kept = before && before.charset !== 'ascii' ? before.charset : 'utf-8';
  // GBK is detected as its superset GB18030, whose further characters a page that declares GBK must not hold.
  const isGbk = labelOf(kept) === 'gbk' && (isPage(path) || canHold('gbk', text));
  const charset = declared ?? (isGbk ? 'gbk' : kept);
  const escaped =
    /^utf/i.test(charset) || canHold(charset, text)
      ? text
      : text.replace(/\P{ASCII}/gu, (one) => (canHold(charset, one) ? one : escapeFor(path, one)));
  const addBOM = old !== undefined && charset === kept && /^utf/i.test(charset) && hasByteOrderMark(old);
  return { bytes: iconv.encode(escaped.replaceAll('\n', before?.lineEnd ?? '\n'), charset, { addBOM }), charset };
}

/** The page nearest the top, and among those an index page, or one named as a homepage. */
export function findHome(paths: Iterable<string>): string | undefined {
  const rank = (path: string): number =>
    path.split('/').length * 3 + (isIndex(path) ? 0 : /首页|主页|home|main|index/i.test(path) ? 1 : 2);
  return [...paths].filter(isPage).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))[0];
}
