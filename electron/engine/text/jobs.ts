import { decodeFile } from '../../../shared/api/text.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { handle } from '../handle.ts';

export const handlers = [handle(decodeFile, (bytes) => decodeText(bytes).text)];
