import iconv from 'iconv-lite';
import { detect } from 'jschardet';

export interface DecodedText {
  text: string;
  charset: string;
}

/** The app's one way from bytes to text. `declared` is the charset of an HTTP header, where there is one. */
export function decodeText(bytes: Uint8Array, declared?: string): DecodedText {
  const charset = declared ?? detect(bytes).encoding ?? 'utf-8';
  return { text: iconv.decode(bytes, charset), charset };
}
