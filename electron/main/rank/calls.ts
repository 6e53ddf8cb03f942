import { measurePage } from '../../../shared/api/rank.ts';
import { MAX_BOXES, SCREEN } from '../../../shared/labs/rank/boxes.ts';
import { STAMP_ATTRIBUTE, TEXT_TAG } from '../../../shared/stamps.ts';
import { handle } from '../handle.ts';
import { withInertPage } from '../hidden-window.ts';
import { readBoxes, type ReadOptions } from './read-boxes.ts';

const OPTIONS: ReadOptions = { stampAttribute: STAMP_ATTRIBUTE, textTag: TEXT_TAG, maxBoxes: MAX_BOXES };

/** As in the frame that shows the page: no scroll bar, and the marks round its text change nothing. */
const HEAD = `<!doctype html><style>:where(html) { font-family: sans-serif } html { overflow: hidden !important } ${TEXT_TAG} { all: unset !important }</style>`;

export const handlers = [
  handle(measurePage, (preview) =>
    withInertPage(HEAD + preview, SCREEN, ({ contents }) =>
      contents.executeJavaScript(`(${readBoxes})(${JSON.stringify(OPTIONS)})`),
    ),
  ),
];
