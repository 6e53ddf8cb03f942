import { InputError } from '../../../shared/errors.ts';
import { NOT_TEXT } from '../../../shared/labs/segment/problems.ts';
import { decodeText } from '../../algorithms/common/decode.ts';

/** The text of a user's file. A NUL marks a document or a picture given by mistake. */
export function textOfFile(bytes: Uint8Array): string {
  const { text } = decodeText(bytes);
  if (text.includes('\0')) throw new InputError(NOT_TEXT);
  return text;
}
