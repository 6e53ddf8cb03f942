import type { ReactNode } from 'react';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { SearchResult, TextPart } from '../../../shared/labs/search/results.ts';
import './search.css';

function Marked({ parts }: { parts: TextPart[] }): ReactNode {
  return parts.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text));
}

/** One result as a search engine shows it. */
export function ResultEntry({ result }: { result: Pick<SearchResult, 'url' | 'title' | 'snippet'> }): ReactNode {
  return (
    <div className="search-entry">
      <div className="search-entry-title ellipsis">
        <Marked parts={result.title} />
      </div>
      <div className="search-entry-snippet">
        <Marked parts={result.snippet} />
      </div>
      <div className="search-entry-url ellipsis">{urlLabel(result.url)}</div>
    </div>
  );
}
