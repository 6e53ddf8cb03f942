import { textWidth as widthAtSize } from '../text-width.ts';

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

const SITE_SUFFIX = /\s[-–—|·]\s|[_｜|]/;
const ADDRESS = /^(https?:\/\/|\/)|^[\w.-]+\.\w+\//;

export function textWidth(text: string): number {
  return widthAtSize(text, FONT_SIZE);
}

function countFitting(characters: string[], width: number): number {
  let used = 0;
  const past = characters.findIndex((character) => (used += textWidth(character)) > width + 0.01);
  return past < 0 ? characters.length : past;
}

/** Backs away from splitting a number or a Latin word, and from leaving one character alone on the last line. */
function breakBefore(characters: string[], fitting: number): number {
  if (fitting === characters.length) return fitting;
  const latest = Math.min(fitting, characters.length - 2);
  const clean = characters.slice(0, latest + 1).findLastIndex((next, at) => !/\w\w/.test((characters[at - 1] ?? '') + next));
  return clean > 0 ? clean : fitting;
}

/** Breaks a label into lines. An address keeps its end; a title keeps its start, and first loses its site's name. */
export function fitLabel(label: string, width: number, maxLines = 1): string[] {
  if (textWidth(label) <= width) return [label];
  if (ADDRESS.test(label)) {
    const backwards = Array.from(label).reverse();
    return [`…${backwards.slice(0, countFitting(backwards, width - FONT_SIZE)).reverse().join('')}`];
  }
  const rest = Array.from(label.split(SITE_SUFFIX)[0].trim() || label);
  const lines: string[] = [];
  while (rest.length > 0 && lines.length < maxLines) {
    const fitting = countFitting(rest, width);
    const isCut = lines.length === maxLines - 1 && fitting < rest.length;
    const count = isCut ? countFitting(rest, width - FONT_SIZE) : breakBefore(rest, fitting);
    lines.push(rest.splice(0, count).join('').trim() + (isCut ? '…' : ''));
  }
  return lines;
}
