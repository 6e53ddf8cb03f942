import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

export interface DecodedText {
  text: string;
  charset: string;
}

/**
 * The charsets that jschardet may answer with: those in use today, under names that iconv-lite knows. ISO-8859-1 is
 * left to its superset, so that a Chinese page which an editor's template labels so is still read by its bytes.
 */
const CANDIDATES = (
  'ascii utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be gb18030 big5hkscs cp932 euc_jis_2004 cp949 ' +
  'cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1256 iso8859-2 koi8-r'
).split(' ');

/**
 * The app's one way from bytes to text. `declared` is the charset of an HTTP header, where there is one; a header
 * that names no real charset declares nothing. iconv-lite stays at 0.7, since 1.1 ignores a big-endian UTF-16 BOM.
 */
export function decodeText(bytes: Uint8Array, declared?: string): DecodedText {
  // By default jschardet stops at 200 kB, and would call a page ASCII whose Chinese starts after that.
  const options = { includeEncodings: CANDIDATES, maxBytes: Math.max(1, bytes.length) };
  const charset =
    declared && iconv.encodingExists(declared) ? declared : (chardet.detect(bytes, options).encoding ?? 'utf-8');
  return { text: iconv.decode(bytes, charset), charset };
}
