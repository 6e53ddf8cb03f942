import { useState, type ReactNode } from 'react';
import { mapSite, testRobots, type SiteMap } from '../../../shared/api/seo.ts';
import { checksIn, type CheckId } from '../../../shared/labs/seo/checks.ts';
import { LOCAL_ROOT, ROBOTS_FILE, SITEMAP_FILE } from '../../../shared/labs/seo/model.ts';
import { Button } from '../../controls/button.tsx';
import { Problems } from '../../controls/field.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { Graph, type GraphNode } from '../../figures/graph/graph.tsx';
import { Legend } from '../../figures/legend.tsx';
import { formatPercent } from '../../locales/format.ts';
import { useLanguage, useWords } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import { FileEditor } from './file-editor.tsx';
import { FixDialog, type FixRequest } from './fix-dialog.tsx';
import { Measured, StateIcon } from './parts.tsx';
import { useWorkshop } from './state.ts';
import { useLatest } from './use-latest.ts';
import { WORDS } from './words.ts';

const SITEMAP_CHECKS: CheckId[] = ['sitemap-missing', 'sitemap-stale', 'robots-sitemap', 'robots-sitemap-line'];

function nodesOf({ pages }: SiteMap): GraphNode[] {
  const top = pages.reduce((most, { rank }) => Math.max(most, rank), 0);
  const beyond = pages.reduce((most, { depth = 0 }) => Math.max(most, depth), 0) + 1;
  return pages.map(({ file, depth, rank, isOpen }) => ({
    id: file,
    label: file,
    tone: !isOpen ? 'rejected' : depth === undefined ? 'waiting' : depth === 0 ? 'current' : 'done',
    size: rank / top,
    value: formatPercent(rank),
    badge: depth?.toString(),
    depth: depth ?? beyond,
  }));
}

function Tester({ robots, probe }: Pick<SiteMap, 'robots' | 'probe'>): ReactNode {
  const words = useWords(WORDS);
  const [url, setUrl] = useState(probe);
  const [agent, setAgent] = useState('Baiduspider');
  const { value, failure, loading } = useCall(testRobots, { robots, url, agent });
  return (
    <Problems failure={failure}>
      <div className="row">
        <TextField grow name="url" label={words.testUrl} value={url} onChange={setUrl} />
        <TextField label={words.spider} width={110} value={agent} onChange={setAgent} />
      </div>
      <output
        className={`box seo-answer tone-${!value ? 'idle' : value.allowed ? 'done' : 'rejected'}`}
        aria-busy={loading}
        aria-label={words.testUrl}
      >
        {value && (
          <>
            <StateIcon state={value.allowed ? 'passed' : 'failed'} />
            <b>{value.allowed ? words.allowed : words.disallowed}</b>
            <span className="ellipsis">
              {value.rule ? words.byRule(value.rule.line, value.rule.text) : words.byDefault}
            </span>
          </>
        )}
      </output>
    </Problems>
  );
}

export default function SiteView(): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { copy, settings } = useWorkshop();
  const { answered, failure, loading } = useLatest(mapSite, { copy, settings });
  const [request, setRequest] = useState<FixRequest>();
  if (failure) return <Placeholder problem title={failure.text[language]} />;
  if (!answered) return <Loading />;
  const { value: map, input } = answered;
  const editor = (file: string, text: string, checks: CheckId[]): ReactNode => (
    <>
      <div className="row">
        <b className="spacer">{file}</b>
        <Button onClick={() => setRequest({ title: file, checks })}>{words.generate}</Button>
      </div>
      <FileEditor label={file} file={file} read={{ copy: input.copy, text }} />
    </>
  );
  return (
    <div className="seo-site" aria-busy={loading}>
      <div className="card seo-column seo-padded">
        <span className="hint">{words.graph}</span>
        <Measured>{(size) => <Graph {...size} nodes={nodesOf(map)} edges={map.links} />}</Measured>
        <Legend meanings={words.graphLegend} />
      </div>
      <section className="card seo-column seo-padded" aria-label={ROBOTS_FILE}>
        {editor(ROBOTS_FILE, map.robots, checksIn('robots'))}
        <Tester robots={map.robots} probe={map.probe} />
        <span className="hint">{words.robotsNote}</span>
      </section>
      <section className="card seo-column seo-padded" aria-label={SITEMAP_FILE}>
        {editor(SITEMAP_FILE, map.sitemap, SITEMAP_CHECKS)}
        {map.sitemap.includes(`<loc>${LOCAL_ROOT}`) && <span className="hint">{words.noAddress}</span>}
      </section>
      {request && <FixDialog request={request} close={() => setRequest(undefined)} />}
    </div>
  );
}
