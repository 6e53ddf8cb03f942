import type { ReactNode } from 'react';
import { fitToPage, linesOf, type Block } from '../../shared/report/document.ts';
import { PlainTable } from '../figures/plain-table.tsx';
import './document.css';
import { StoredImage } from './stored-image.tsx';

function printable(text: string): string {
  return linesOf(text).join('\n');
}

function BlockView({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'title':
      return <h2 className="document-title">{block.text}</h2>;
    case 'heading':
      return block.level === 1 ? <h3>{block.text}</h3> : <h4>{block.text}</h4>;
    case 'paragraph':
      return linesOf(block.text).map((line, index) => <p key={index}>{line}</p>);
    case 'code':
      return <pre>{printable(block.text)}</pre>;
    case 'table':
      return (
        <div className={block.endsSmall ? 'ends-small' : undefined}>
          <PlainTable {...block} rows={block.rows.map((row) => row.map(printable))} />
        </div>
      );
    case 'figure':
      return (
        <figure>
          <StoredImage hash={block.image} alt="" {...fitToPage(block)} />
          <figcaption>{printable(block.caption)}</figcaption>
        </figure>
      );
  }
}

/** The report as it prints: the preview on the screen, and the PDF. */
export function DocumentView({ blocks }: { blocks: Block[] }): ReactNode {
  return (
    <article className="document">
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </article>
  );
}
