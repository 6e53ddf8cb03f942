import { ScanSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeProblem } from '../../../shared/labs/crawl/fetching.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { Handoff } from '../../../shared/sources.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { useLanguage } from '../../locales/language.ts';
import { OpenIn } from '../../player/open-in.tsx';
import { Inspector } from './inspector.tsx';
import { nameOf, type KnownUrl } from './state.ts';
import { crawlWords } from './words.ts';
import './crawl.css';

/** One URL of a crawl: how it stands, and the ways to inspect it or open it in another lab. */
export function PageCard({ snapshot, known }: { snapshot: string; known: KnownUrl }): ReactNode {
  const language = useLanguage();
  const words = crawlWords[language];
  const [inspected, setInspected] = useState<KnownUrl>();
  const { url, outcome, status, depth } = known;
  const title = outcome?.title || nameOf(known);
  const standing = outcome?.problem
    ? describeProblem(outcome.problem, outcome.status)[language]
    : words.statuses[status];
  const page: Handoff = { kind: 'page', page: { kind: 'web', url, snapshot }, title };
  const inCrawl: Handoff = { kind: 'crawl', crawl: snapshot, url };
  return (
    <div className="crawl-page">
      <div className="crawl-page-heading">
        <b className="ellipsis" title={title}>
          {title}
        </b>
        {outcome && (
          <Button look="quiet" icon={ScanSearch} onClick={() => setInspected(known)}>
            {words.inspect}
          </Button>
        )}
      </div>
      <div className="crawl-note" title={url}>
        {[urlLabel(url), words.depthOf(depth), standing, outcome?.needsScripts && words.needsScripts]
          .filter(Boolean)
          .join(' · ')}
      </div>
      {status === 'fetched' && (
        <div className="crawl-actions" role="group" aria-label={words.openIn}>
          <OpenIn lab="extract" handoff={page} />
          <OpenIn lab="segment" handoff={page} />
          <OpenIn lab="rank" handoff={inCrawl} />
          <OpenIn lab="dedup" handoff={inCrawl} />
          <OpenIn lab="search" handoff={inCrawl} />
          <OpenIn lab="seo" handoff={page} />
        </div>
      )}
      {inspected && (
        <Dialog title={`${words.inspect} · ${urlLabel(inspected.url)}`} onClose={() => setInspected(undefined)}>
          <Inspector snapshot={snapshot} known={inspected} />
        </Dialog>
      )}
    </div>
  );
}
