// From this code point up, scripts are as wide as they are tall. Latin letters average a little over half that.
const FIRST_WIDE = 0x2e80;
const NARROW_EMS = 0.58;

function ems(character: string): number {
  return character.codePointAt(0)! >= FIRST_WIDE || character === '…' ? 1 : NARROW_EMS;
}

/** An estimate that needs no font, so that a layout is the same before the font loads and on every machine. */
export function textWidth(text: string, fontSize: number): number {
  let total = 0;
  for (const character of text) total += ems(character);
  return total * fontSize;
}

/** The text, cut with an ellipsis where it would pass `maxWidth`. */
export function fitText(text: string, fontSize: number, maxWidth: number): string {
  if (textWidth(text, fontSize) <= maxWidth) return text;
  let kept = '';
  let room = maxWidth / fontSize - ems('…');
  for (const character of text) {
    room -= ems(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}
