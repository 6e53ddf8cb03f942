import type { ReactNode } from 'react';
import { inspectFetch } from '../../../shared/api/crawl.ts';
import { describeProblem, type Exchange } from '../../../shared/labs/crawl/fetching.ts';
import { VERDICT_LETTERS, type LinkVerdict } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { defineWords } from '../../../shared/words.ts';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useLanguage, useWords } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import type { KnownUrl } from './state.ts';
import { crawlWords } from './words.ts';

const WORDS = defineWords({
  zh: {
    request: '请求',
    response: '响应',
    notSent: '没有发出请求。',
    noAnswer: '没有收到响应。',
    cost: ({ address, bytes, milliseconds }: Exchange) => `${address} · ${bytes} 字节 · ${milliseconds} 毫秒`,
    rule: (line: number, text: string, allowed: boolean) =>
      `robots.txt 第 ${line} 行“${text}”：${allowed ? '允许' : '禁止'}抓取。`,
    noRule: 'robots.txt 里没有规则与这个网址匹配，允许抓取。',
    problem: (why: string) => `没有得到网页：${why}。`,
    links: (count: number) => `页面上的链接（${count}）`,
    anchor: '链接文字',
    verdict: '处理',
    pending: '下一步才处理',
  },
  en: {
    request: 'Request',
    response: 'Response',
    notSent: 'No request was sent.',
    noAnswer: 'No response came.',
    cost: ({ address, bytes, milliseconds }) => `${address} · ${bytes} bytes · ${milliseconds} ms`,
    rule: (line, text, allowed) => `Line ${line} of robots.txt, “${text}”, ${allowed ? 'allows' : 'forbids'} this URL.`,
    noRule: 'No rule of robots.txt matches this URL, so it is allowed.',
    problem: (why) => `It gave no page: ${why}.`,
    links: (count) => `Links on the page (${count})`,
    anchor: 'Link text',
    verdict: 'What became of it',
    pending: 'Decided in the next step',
  },
});

const VERDICTS = new Map(
  Object.entries(VERDICT_LETTERS).map(([verdict, letter]) => [letter as string, verdict as LinkVerdict]),
);
const VERDICT_TONES: Partial<Record<LinkVerdict, Tone>> = {
  queued: 'done',
  deferred: 'done',
  waiting: 'idle',
  seen: 'idle',
};

function withHeaders(first: string, headers: Record<string, string>): string {
  return [first, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)].join('\n');
}

function Messages({ exchange }: { exchange: Exchange }): ReactNode {
  const words = useWords(WORDS);
  const { request, status, headers } = exchange;
  const { pathname, search, host } = new URL(exchange.url);
  return (
    <div className="crawl-messages">
      <Section title={words.request}>
        <pre tabIndex={0}>
          {request ? withHeaders(`GET ${pathname}${search} HTTP/1.1`, { host, ...request }) : words.notSent}
        </pre>
      </Section>
      <Section title={status > 0 ? `${words.response} · ${words.cost(exchange)}` : words.response}>
        <pre tabIndex={0}>{status > 0 ? withHeaders(`HTTP ${status}`, headers) : words.noAnswer}</pre>
      </Section>
    </div>
  );
}

/** One fetch in full: what was asked, what came back, the rule that applied, and what became of each link. */
export function Inspector({ snapshot, known }: { snapshot: string; known: KnownUrl }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { url, verdicts } = crawlWords[language];
  const { value, failure } = useCall(inspectFetch, { snapshot, url: known.url });
  if (failure) return <Placeholder title={failure.text[language]} problem />;
  if (!value) return <Loading />;

  const { robots } = value.exchange;
  const { problem, status = 0 } = known.outcome ?? {};
  const links = value.links.map((link, index) => ({ ...link, verdict: VERDICTS.get(known.verdicts?.[index] ?? '') }));
  return (
    <div className="stack crawl-dialog">
      <Messages exchange={value.exchange} />
      {robots && <p>{robots.rule ? words.rule(robots.rule.line, robots.rule.text, robots.allowed) : words.noRule}</p>}
      {problem && problem !== 'robots' && <p>{words.problem(describeProblem(problem, status)[language])}</p>}
      {known.status === 'fetched' && (
        <Section title={words.links(links.length)}>
          <DataTable
            label={words.links(links.length)}
            rows={links}
            maxHeight={208}
            tone={({ verdict }) => verdict && (VERDICT_TONES[verdict] ?? 'rejected')}
            columns={[
              { title: words.anchor, width: 180, cell: (link) => link.anchor },
              { title: url, cell: (link) => urlLabel(link.target) },
              {
                title: words.verdict,
                width: 200,
                cell: ({ verdict }) => (verdict ? verdicts[verdict] : words.pending),
              },
            ]}
          />
        </Section>
      )}
    </div>
  );
}
