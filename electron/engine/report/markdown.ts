import { toMarkdown as serialise } from 'mdast-util-to-markdown';
import { gfmToMarkdown } from 'mdast-util-gfm';
import type { PhrasingContent, RootContent, TableRow } from 'mdast';
import { linesOf, type Block, type FigureBlock } from '../../../shared/report/document.ts';

function inline(text: string): PhrasingContent[] {
  return linesOf(text).flatMap((value, index): PhrasingContent[] => [
    ...(index > 0 ? [{ type: 'html', value: '<br>' } as const] : []),
    { type: 'text', value },
  ]);
}

function paragraph(text: string): RootContent {
  return { type: 'paragraph', children: inline(text) };
}

function row(cells: string[]): TableRow {
  return { type: 'tableRow', children: cells.map((text) => ({ type: 'tableCell', children: inline(text) })) };
}

function draw(block: Block, pathOf: (figure: FigureBlock) => string): RootContent[] {
  switch (block.type) {
    case 'title':
      return [{ type: 'heading', depth: 1, children: inline(block.text) }];
    case 'heading':
      return [{ type: 'heading', depth: block.level === 1 ? 2 : 3, children: inline(block.text) }];
    case 'paragraph':
      return linesOf(block.text).filter(Boolean).map(paragraph);
    case 'code':
      return [{ type: 'code', value: linesOf(block.text).join('\n') }];
    case 'table':
      return [
        ...(block.caption ? [paragraph(block.caption)] : []),
        { type: 'table', children: [block.header, ...block.rows].map(row) },
      ];
    case 'figure': {
      const image = { type: 'image', url: pathOf(block), alt: linesOf(block.caption).join(' ') } as const;
      return [{ type: 'paragraph', children: [image] }, paragraph(block.caption)];
    }
  }
}

/** GitHub's Markdown. Whatever the student typed is escaped, so that it stays text. */
export function toMarkdown(blocks: Block[], pathOf: (figure: FigureBlock) => string): string {
  const children = blocks.flatMap((block) => draw(block, pathOf));
  return serialise({ type: 'root', children }, { extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
}
