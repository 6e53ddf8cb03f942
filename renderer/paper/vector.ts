import { linesOf } from '../../shared/report/document.ts';

const SVG = 'http://www.w3.org/2000/svg';

const TEXT_STYLE = ['font-family', 'font-size', 'font-weight', 'font-style', 'text-decoration-line'];
const SHAPE_STYLE = [
  ...['fill', 'fill-opacity', 'stroke', 'stroke-opacity', 'stroke-width', 'stroke-dasharray', 'stroke-linecap'],
  ...['stroke-linejoin', 'opacity', 'paint-order', 'marker-start', 'marker-end', 'visibility', 'display'],
  ...['text-anchor', 'dominant-baseline', ...TEXT_STYLE],
];
const DASHES: Record<string, string> = { dashed: '5 3', dotted: '1.5 3' };
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

const palette = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** Word and drawing programs know `rgb()`, but not the newer colour functions that CSS mixing gives. */
function plainColour(value: string): string {
  if (!/^(color|oklab|oklch)\(/.test(value)) return value;
  palette.reset();
  palette.fillStyle = value;
  palette.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = palette.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

function make(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, typeof value === 'number' ? String(Number(value.toFixed(2))) : plainColour(value));
  }
  return element;
}

function styleOf(element: Element, properties: string[]): Record<string, string> {
  const style = getComputedStyle(element);
  return Object.fromEntries(properties.map((name) => [name, plainColour(style.getPropertyValue(name))]));
}

/** A copy of a drawing that needs no stylesheet, placed where the drawing is. */
function freeze(drawing: SVGSVGElement): SVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [drawing, ...drawing.querySelectorAll('*')].forEach((original, index) => {
    for (const name of ['class', 'style', 'role', 'tabindex']) copies[index].removeAttribute(name);
    const { transform, ...style } = styleOf(original, [...SHAPE_STYLE, 'transform']);
    const placed = transform === 'none' || index === 0 ? style : { ...style, transform };
    for (const [name, value] of Object.entries(placed)) copies[index].setAttribute(name, value);
  });
  const { x, y, width, height } = drawing.getBoundingClientRect();
  const { overflow } = getComputedStyle(drawing);
  for (const [name, value] of Object.entries({ x, y, width, height, overflow })) copy.setAttribute(name, String(value));
  return copy;
}

function boxShapes(element: Element, style: CSSStyleDeclaration): SVGElement[] {
  const outline = style.outlineStyle === 'none' ? 0 : parseFloat(style.outlineWidth);
  const filled = style.backgroundColor !== 'rgba(0, 0, 0, 0)';
  return [...element.getClientRects()].flatMap(({ x, y, width, height, right, bottom }) => {
    const rx = Math.min(parseFloat(style.borderTopLeftRadius), height / 2);
    const stroke = {
      stroke: style.outlineColor,
      'stroke-width': outline,
      'stroke-dasharray': DASHES[style.outlineStyle] ?? 'none',
    };
    const box =
      filled || outline
        ? [make('rect', { x, y, width, height, rx, fill: filled ? style.backgroundColor : 'none', ...stroke })]
        : [];
    const edges = {
      top: [x, y, right, y],
      right: [right, y, right, bottom],
      bottom: [x, bottom, right, bottom],
      left: [x, y, x, bottom],
    };
    const borders = SIDES.flatMap((side) => {
      const [weight, colour] = ['width', 'color'].map((part) => style.getPropertyValue(`border-${side}-${part}`));
      const [x1, y1, x2, y2] = edges[side];
      return parseFloat(weight) > 0 ? [make('line', { x1, y1, x2, y2, stroke: colour, 'stroke-width': weight })] : [];
    });
    return [...box, ...borders];
  });
}

/** One `<text>` for each line that the browser laid the node out in. */
function textShapes(node: Text, parent: Element, clip: DOMRect): SVGElement[] {
  const range = new Range();
  const lines: { box: DOMRect; right: number; text: string }[] = [];
  let offset = 0;
  for (const character of node.data) {
    range.setStart(node, offset);
    range.setEnd(node, (offset += character.length));
    const box = range.getBoundingClientRect();
    if (box.width === 0 || box.right > clip.right + 1 || box.top >= clip.bottom) continue;
    const line = lines.at(-1);
    if (line?.box.top === box.top) Object.assign(line, { right: box.right, text: line.text + character });
    else lines.push({ box, right: box.right, text: character });
  }
  const { color: fill, ...font } = styleOf(parent, [...TEXT_STYLE, 'color']);
  return lines.map(({ box, right, text }) => {
    const y = box.y + box.height / 2;
    // Held to its width, since the viewer may have another font.
    const shape = make('text', {
      x: box.x,
      y,
      dy: '0.36em',
      textLength: right - box.x,
      lengthAdjust: 'spacingAndGlyphs',
      fill,
      ...font,
    });
    shape.textContent = text;
    return shape;
  });
}

function shapesOf(element: Element, clip: DOMRect): SVGElement[] {
  const style = getComputedStyle(element);
  // A clip path hides text that is only for screen readers.
  if (style.display === 'none' || style.visibility === 'hidden' || style.clipPath !== 'none' || style.clip !== 'auto')
    return [];
  if (element instanceof SVGSVGElement) return [freeze(element)];
  const inner = style.overflowX === 'visible' ? clip : element.getBoundingClientRect();
  const children = [...element.childNodes].flatMap((child) =>
    child instanceof Element ? shapesOf(child, inner) : child instanceof Text ? textShapes(child, element, inner) : [],
  );
  return [...boxShapes(element, style), ...children];
}

/** The sheet as an SVG file. One that shows a rendered web page is not a drawing, and gives nothing. */
export function toSvg(sheet: HTMLElement): string | undefined {
  if (sheet.querySelector('iframe, img, canvas')) return undefined;
  const { scrollWidth: width, scrollHeight: height } = sheet;
  const root = make('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  root.append(make('rect', { width, height, fill: '#fff' }));
  for (const shape of shapesOf(sheet, new DOMRect(0, 0, width, height))) root.append(shape);
  return linesOf(new XMLSerializer().serializeToString(root)).join('\n');
}
