import type { ReactNode } from 'react';
import { previewHome } from '../../../shared/api/seo.ts';
import { TECHNIQUE_NAMES, TECHNIQUES, type Technique } from '../../../shared/labs/seo-report.ts';
import {
  averageScore,
  CHECKS,
  checksIn,
  describeFinding,
  FULL_SCORE,
  type CheckId,
} from '../../../shared/labs/seo/checks.ts';
import type { Copy, Scores } from '../../../shared/labs/seo/model.ts';
import { auditAlgorithm, type FaultChange } from '../../../shared/labs/seo/walk.ts';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { PageFrame } from '../../figures/page-frame.tsx';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes, Scroll } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { useLanguage } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { ROBOTS } from '../references.ts';
import { auditWords } from './audit-words.ts';
import { PAGE_VIEWPORT, ScoreBar, scoreTone, STATE_TONES, StateIcon } from './parts.tsx';
import { formatBytes, WORDS } from './words.ts';

interface State {
  scores: Partial<Scores>;
  counts: Partial<Record<CheckId, number>>;
  skipped: CheckId[];
}
type Shown = FrameOf<typeof auditAlgorithm, State>;

const LIST_SHARE = 0.33;
const MIN_LIST_WIDTH = 200;

function techniqueOf({ step: { change } }: Shown): Technique | undefined {
  return change.type === 'fault'
    ? CHECKS[change.check].technique
    : change.type === 'score'
      ? change.technique
      : undefined;
}

function Techniques(frame: Shown): ReactNode {
  const language = useLanguage();
  const { change } = frame.step;
  const current = techniqueOf(frame);
  return TECHNIQUES.map((technique) => {
    const score = frame.state.scores[technique];
    const tone = technique === current ? 'current' : score === undefined ? 'idle' : scoreTone(score);
    const name = TECHNIQUE_NAMES[technique][language];
    return (
      <Pickable key={technique} as="div" id={technique} label={name} className={`seo-technique tone-${tone}`}>
        <span className="ellipsis">{name}</span>
        <ScoreBar
          score={score ?? (technique === current && change.type === 'fault' ? change.score : FULL_SCORE)}
          tone={tone}
        />
        <b>{score}</b>
      </Pickable>
    );
  });
}

/** A technique's checks as far as they have been made. */
function Checklist({
  technique,
  state,
  current,
}: {
  technique: Technique;
  state: State;
  current?: CheckId;
}): ReactNode {
  const language = useLanguage();
  const checks = checksIn(technique);
  // Until the technique is scored, a check that found nothing may only have been skipped.
  const made = current ? checks.filter((check) => state.counts[check]) : checks;
  return (
    <div className="chips">
      {made.map((check) => {
        const outcome = state.counts[check] ? 'failed' : state.skipped.includes(check) ? 'skipped' : 'passed';
        return (
          <span
            key={check}
            className={`chip box seo-check-chip tone-${check === current ? 'current' : STATE_TONES[outcome]}`}
          >
            <StateIcon state={outcome} />
            {CHECKS[check].rule[language]}
            {outcome === 'failed' && <b>−{CHECKS[check].penalty}</b>}
          </span>
        );
      })}
    </div>
  );
}

function Evidence({ fault }: { fault: FaultChange }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { excerpt, file, count, check } = fault;
  return (
    <>
      <p className="seo-verdict">{describeFinding(fault)[language]}</p>
      <div className="seo-excerpt">
        <span className="hint">
          {excerpt ? words.line(file, excerpt.line) : file}
          {count > 1 && ` · ${words.count(count)}`}
        </span>
        {excerpt && (
          <pre>
            {excerpt.before}
            <mark className="box tone-current">{excerpt.marked}</mark>
            {excerpt.after}
          </pre>
        )}
      </div>
      <p>{CHECKS[check].why[language]}</p>
    </>
  );
}

function Homepage({ copy, ...size }: { copy: Copy; width: number; height: number; paper: boolean }): ReactNode {
  const language = useLanguage();
  const { value, failure, loading } = useCall(previewHome, copy);
  if (failure) return <Placeholder problem title={failure.text[language]} />;
  return value && !loading ? (
    <PageFrame html={value.html} label={WORDS[language].preview} viewport={PAGE_VIEWPORT} {...size} />
  ) : (
    <Loading />
  );
}

function Picture(frame: PictureProps<Shown>): ReactNode {
  const {
    width,
    height,
    paper,
    scene,
    state,
    step: { change },
    selected,
  } = frame;
  const language = useLanguage();
  const words = WORDS[language];
  const listWidth = Math.max(MIN_LIST_WIDTH, Math.round(width * LIST_SHARE));
  const picked = TECHNIQUES.find((technique) => technique === selected && change.type === 'total');
  const technique = picked ?? techniqueOf(frame);
  const total = change.type === 'total' ? ` · ${words.total} ${averageScore(state.scores as Scores)}` : '';
  return (
    <Panes>
      <Pane title={words.techniques + total} size={listWidth}>
        <Techniques {...frame} />
      </Pane>
      <Pane title={technique ? TECHNIQUE_NAMES[technique][language] : scene.home}>
        {technique ? (
          <Scroll
            label={TECHNIQUE_NAMES[technique][language]}
            className={change.type === 'fault' ? 'stack' : 'seo-full-list'}
          >
            <Checklist
              technique={technique}
              state={state}
              current={change.type === 'fault' ? change.check : undefined}
            />
            {change.type === 'fault' && <Evidence fault={change} />}
          </Scroll>
        ) : (
          <Homepage
            copy={scene.copy}
            width={width - listWidth - PANE_GAP}
            height={height - PANE_TITLE_HEIGHT}
            paper={paper}
          />
        )}
      </Pane>
    </Panes>
  );
}

function StatePanel({ state }: Shown): ReactNode {
  const language = useLanguage();
  return (
    <ul className="seo-checks">
      {(Object.entries(state.counts) as [CheckId, number][]).map(([check, count]) => (
        <li key={check}>
          <StateIcon state="failed" />
          <span className="spacer">{CHECKS[check].rule[language]}</span>
          <span className="hint">×{count}</span>
        </li>
      ))}
    </ul>
  );
}

export const auditView = defineView(auditAlgorithm, {
  words: auditWords,
  basis: 'reconstruction',
  references: [ROBOTS],
  initial: (): State => ({ scores: {}, counts: {}, skipped: [] }),
  apply(state, change) {
    if (change.type === 'fault') state.counts[change.check] = change.count;
    if (change.type !== 'score') return;
    state.scores[change.technique] = change.score;
    state.skipped.push(...change.skipped);
  },
  Picture,
  StatePanel,
  summary: ({ scores, problems, fixable, bytes }) => [
    { label: { zh: '总分', en: 'Score' }, value: String(averageScore(scores)) },
    { label: { zh: '问题', en: 'Problems' }, value: String(problems) },
    { label: { zh: '其中可自动修复', en: 'Fixable' }, value: String(fixable) },
    { label: { zh: '首页 HTML', en: 'Homepage HTML' }, value: formatBytes(bytes) },
  ],
});
