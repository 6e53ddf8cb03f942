import type { DensityCounts, DensityNode } from '../../../shared/labs/extract.ts';
import { rangeSums, type Page, type PageElement } from './page/page.ts';
import { SILENT_TAGS } from './page/tags.ts';

const MAX_LABEL_LENGTH = 24;

/** A block that holds text, or a line that shares its block with others. The root is first, and its own parent. */
export interface CountedNode extends DensityNode {
  counts: DensityCounts;
}

function labelOf({ tag, names }: PageElement): string {
  return names ? `${tag}.${names.slice(0, MAX_LABEL_LENGTH).trim().split(/\s/)[0]}` : tag;
}

/** The page's blocks, parents before children, each with the characters and tags inside it. */
export function densityTree({ elements, lines }: Page): CountedNode[] {
  const [tags, linkTags] = [new Int32Array(elements.length), new Int32Array(elements.length)];
  for (const { index, parent, tag } of elements.toReversed()) {
    if (!parent || SILENT_TAGS.has(tag) || tag === 'svg') continue;
    tags[parent.index] += tags[index] + 1;
    linkTags[parent.index] += linkTags[index] + (tag === 'a' ? 1 : 0);
  }
  const characters = rangeSums(lines.map((line) => line.length));
  const linkCharacters = rangeSums(lines.map((line) => line.linkLength));

  const nodes: CountedNode[] = [];
  const nodeAt = new Int32Array(elements.length);
  for (const element of elements) {
    const { index, parent, firstLine, endLine } = element;
    nodeAt[index] = nodeAt[parent?.index ?? 0];
    if (parent && (!element.isBlock || firstLine === endLine)) continue;
    const counts = {
      characters: characters(firstLine, endLine),
      tags: tags[index],
      linkCharacters: linkCharacters(firstLine, endLine),
      linkTags: linkTags[index],
    };
    nodeAt[index] = nodes.push({ label: labelOf(element), parent: nodeAt[index], firstLine, endLine, counts }) - 1;
  }
  for (const { index, block, runs, length, linkLength } of lines) {
    if (block.endLine - block.firstLine === 1) continue;
    const links = runs.filter((run) => run.isLink).length;
    const counts = { characters: length, tags: links, linkCharacters: linkLength, linkTags: links };
    nodes.push({ label: '#text', parent: nodeAt[block.index], firstLine: index, endLine: index + 1, counts });
  }
  return nodes;
}
