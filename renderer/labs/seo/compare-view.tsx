import { useState, type ReactNode } from 'react';
import { compareVersions, type Standing } from '../../../shared/api/seo.ts';
import { TECHNIQUE_NAMES, TECHNIQUES } from '../../../shared/labs/seo-report.ts';
import { averageScore } from '../../../shared/labs/seo/checks.ts';
import { splitKeywords } from '../../../shared/labs/seo/model.ts';
import { Button } from '../../controls/button.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { PageFrame } from '../../figures/page-frame.tsx';
import { Scroll } from '../../figures/panes.tsx';
import { useLanguage, useWords } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import { ResultEntry } from '../search/result-entry.tsx';
import { Measured, PAGE_VIEWPORT, ScoreBar } from './parts.tsx';
import { useWorkshop } from './state.ts';
import { formatBytes, WORDS } from './words.ts';

const VIEWERS = ['reader', 'spider'] as const;
type Viewer = (typeof VIEWERS)[number];

function Figures({ before, after }: Record<'before' | 'after', Standing>): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const size = (label: string, part: keyof Standing['bytes']): ReactNode => {
    const saved = before.bytes[part] - after.bytes[part];
    return (
      <div className="seo-size">
        <span className="hint">{label}</span>
        <span>{`${formatBytes(before.bytes[part])} → ${formatBytes(after.bytes[part])}`}</span>
        {saved !== 0 && <b>{saved > 0 ? words.saved(formatBytes(saved)) : words.grew(formatBytes(-saved))}</b>}
      </div>
    );
  };
  return (
    <>
      <div className="seo-total">
        {words.total} <b>{`${averageScore(before.scores)} → ${averageScore(after.scores)}`}</b>
      </div>
      <Scroll label={words.scores} className="seo-figures">
        {TECHNIQUES.map((technique) => (
          <div key={technique} className="seo-pair">
            <span className="ellipsis">{TECHNIQUE_NAMES[technique][language]}</span>
            <span>
              <ScoreBar score={before.scores[technique]} tone="idle" />
              <ScoreBar score={after.scores[technique]} />
            </span>
            <span>{`${before.scores[technique]} → ${after.scores[technique]}`}</span>
          </div>
        ))}
        {size(words.htmlSize, 'html')}
        {size(words.wholeSize, 'whole')}
      </Scroll>
    </>
  );
}

function Side({
  title,
  query,
  standing,
  viewer,
}: {
  title: string;
  query: string;
  standing: Standing;
  viewer: Viewer;
}): ReactNode {
  const words = useWords(WORDS);
  const { place, total, result, preview, spider } = standing;
  const [search, position, among] = place === undefined ? words.unlisted(query) : words.place(query, place, total);
  return (
    <section className="card seo-column seo-padded" aria-label={title}>
      <div className="seo-place">
        <h2 className="spacer">{title}</h2>
        <span className="hint ellipsis">{search}</span>
        <b>{position}</b>
        <span className="hint">{among}</span>
      </div>
      <div className="seo-snippet">
        <ResultEntry result={result} />
      </div>
      {viewer === 'reader' ? (
        <Measured>
          {(size) => <PageFrame {...size} html={preview} label={words.preview} viewport={PAGE_VIEWPORT} />}
        </Measured>
      ) : (
        <Scroll label={words.seenBy.spider} className="seo-spider">
          {spider.map(({ kind, text }, index) => (
            <p key={index}>
              <code>{kind === 'text' ? '' : kind}</code>
              {text === '' ? <span className="chip box tone-rejected">{words.nothing}</span> : <span>{text}</span>}
            </p>
          ))}
        </Scroll>
      )}
    </section>
  );
}

export default function CompareView(): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { copy, settings, original } = useWorkshop();
  const { value, failure, loading } = useCall(compareVersions, { copy, settings, original });
  const [viewer, setViewer] = useState<Viewer>('reader');
  if (failure) return <Placeholder problem title={failure.text[language]} />;
  if (!value) return <Loading />;
  return (
    <div className="seo-compare" aria-busy={loading}>
      <div className="card seo-column">
        <Figures {...value} />
      </div>
      <Side title={words.before} query={value.query} standing={value.before} viewer={viewer} />
      <Side title={words.after} query={value.query} standing={value.after} viewer={viewer} />
      <div className="row">
        <div className="button-group">
          {VIEWERS.map((one) => (
            <Button key={one} aria-pressed={one === viewer} onClick={() => setViewer(one)}>
              {words.seenBy[one]}
            </Button>
          ))}
        </div>
        <span className="hint spacer">
          {splitKeywords(settings.keywords).length > 0 ? words.placeNote : words.guessedQuery}
        </span>
      </div>
    </div>
  );
}
