import {
  AlignmentType,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  VerticalAlignTable,
  WidthType,
  type IParagraphOptions,
} from 'docx';
import { fitToPage, linesOf, type Block, type FigureBlock, type TableBlock } from '../../../shared/report/document.ts';
import { DOCX_STYLES, PAGE, TEXT_WIDTH } from './docx-styles.ts';

export type ImageOf = (figure: FigureBlock) => Uint8Array;

// Word cuts off a row that may not split and is taller than the page.
const LONGEST_UNSPLIT_CELL = 400;
const MOST_UNSPLIT_LINES = 10;

function paragraphs(text: string, options: IParagraphOptions): Paragraph[] {
  return linesOf(text).map((line) => {
    const runs = line
      .split('\t')
      .map((part, index) => new TextRun({ children: index > 0 ? [new Tab(), part] : [part] }));
    return new Paragraph({ ...options, children: runs });
  });
}

function table({ caption, header, rows, widths, endsSmall }: TableBlock): (Paragraph | Table)[] {
  const columnWidths = widths.map((share) => Math.round(share * TEXT_WIDTH));
  const styleOf = (column: number): string => (endsSmall && column === widths.length - 1 ? 'Reference' : 'TableText');
  const row = (cells: string[], isHeader: boolean): TableRow =>
    new TableRow({
      cantSplit: cells.every((text) => text.length < LONGEST_UNSPLIT_CELL && linesOf(text).length < MOST_UNSPLIT_LINES),
      tableHeader: isHeader || undefined,
      children: cells.map(
        (text, column) =>
          new TableCell({
            width: { size: columnWidths[column], type: WidthType.DXA },
            verticalAlign: isHeader || column === 0 ? VerticalAlignTable.CENTER : VerticalAlignTable.TOP,
            shading: isHeader ? { fill: 'F2F2F2' } : undefined,
            children: paragraphs(text, { style: isHeader ? 'TableHeading' : styleOf(column) }),
          }),
      ),
    });
  return [
    ...(caption ? paragraphs(caption, { style: 'Caption', keepNext: true }) : []),
    new Table({
      width: { size: TEXT_WIDTH, type: WidthType.DXA },
      layout: TableLayoutType.FIXED,
      columnWidths,
      margins: { top: 60, bottom: 60, left: 100, right: 100 },
      rows: [row(header, true), ...rows.map((cells) => row(cells, false))],
    }),
  ];
}

function figure(block: FigureBlock, imageOf: ImageOf): Paragraph[] {
  const description = linesOf(block.caption).join(' ');
  const image = new ImageRun({
    type: 'png',
    data: imageOf(block),
    transformation: fitToPage(block),
    altText: { name: block.image.slice(0, 8), description },
  });
  return [new Paragraph({ style: 'Figure', children: [image] }), ...paragraphs(block.caption, { style: 'Caption' })];
}

function draw(block: Block, imageOf: ImageOf): (Paragraph | Table)[] {
  switch (block.type) {
    case 'title':
      return paragraphs(block.text, { heading: HeadingLevel.TITLE });
    case 'heading':
      return paragraphs(block.text, { heading: block.level === 1 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2 });
    case 'paragraph':
      return paragraphs(block.text, { style: 'BodyText' });
    case 'code':
      return paragraphs(block.text, { style: 'Code' });
    case 'table':
      return table(block);
    case 'figure':
      return figure(block, imageOf);
  }
}

export function toDocx(blocks: Block[], imageOf: ImageOf, author: string): Promise<Uint8Array> {
  const pageNumber = new Paragraph({
    alignment: AlignmentType.CENTER,
    children: [new TextRun({ children: [PageNumber.CURRENT], size: 18 })],
  });
  const creator = linesOf(author).join(' ') || 'SpiderLab';
  return Packer.toBuffer(
    new Document({
      creator,
      lastModifiedBy: creator,
      styles: DOCX_STYLES,
      sections: [
        {
          properties: { page: PAGE },
          footers: { default: new Footer({ children: [pageNumber] }) },
          children: blocks.flatMap((block) => draw(block, imageOf)),
        },
      ],
    }),
  );
}
