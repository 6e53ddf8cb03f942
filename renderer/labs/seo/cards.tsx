import { ChevronDown, ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { TECHNIQUE_NAMES, TECHNIQUES, type Technique } from '../../../shared/labs/seo-report.ts';
import {
  averageScore,
  CHECK_IDS,
  CHECKS,
  checksIn,
  describeFinding,
  type CheckId,
} from '../../../shared/labs/seo/checks.ts';
import type { ListedFinding, Outcome, Scores } from '../../../shared/labs/seo/model.ts';
import { Button } from '../../controls/button.tsx';
import { useLanguage } from '../../locales/language.ts';
import { scoreTone, StateIcon } from './parts.tsx';
import { WORDS } from './words.ts';

const FIRST_FINDINGS = 3;

export interface CardActions {
  locate: (finding: ListedFinding) => void;
  fix: (title: string, checks: CheckId[]) => void;
  word: (check: CheckId) => void;
}

function Failure({
  outcome: { check, count, fixable, findings },
  actions,
}: {
  outcome: Outcome;
  actions: CardActions;
}): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const [isWhole, setWhole] = useState(false);
  const { rule, why, fix, penalty } = CHECKS[check];
  const shown = isWhole ? findings : findings.slice(0, FIRST_FINDINGS);
  const isWorded = findings.some((finding) => finding.fix === 'worded');
  return (
    <div className="seo-failure" role="group" aria-label={rule[language]}>
      <div className="seo-failure-rule">
        <StateIcon state="failed" />
        <b className="spacer">{rule[language]}</b>
        <span className="hint">−{penalty}</span>
      </div>
      <p className="hint">{why[language]}</p>
      {shown.map((finding, index) => (
        <button key={index} type="button" className="seo-finding" onClick={() => actions.locate(finding)}>
          <span>{finding.file}</span> {describeFinding(finding)[language]}
        </button>
      ))}
      <div className="row">
        {fixable > 0 && <Button onClick={() => actions.fix(fix[language], [check])}>{words.fix}</Button>}
        {isWorded && <Button onClick={() => actions.word(check)}>{words.word}</Button>}
        {fixable === 0 && !isWorded && check !== 'keywords-unchosen' && <span className="hint">{words.manual}</span>}
        {count > shown.length && (
          <Button look="quiet" disabled={isWhole} onClick={() => setWhole(true)}>
            {words.more(count - shown.length)}
          </Button>
        )}
      </div>
    </div>
  );
}

function CardBody({
  technique,
  outcomes,
  actions,
}: {
  technique: Technique;
  outcomes: Outcome[];
  actions: CardActions;
}): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  return (
    <div className="seo-card-body">
      {outcomes.some(({ fixable }) => fixable > 0) && (
        <Button onClick={() => actions.fix(TECHNIQUE_NAMES[technique][language], checksIn(technique))}>
          {words.fixTechnique}
        </Button>
      )}
      {outcomes.map(
        (outcome) => outcome.state === 'failed' && <Failure key={outcome.check} outcome={outcome} actions={actions} />,
      )}
      <ul className="seo-checks">
        {outcomes
          .filter(({ state }) => state !== 'failed')
          .map(({ check, state }) => {
            const { rule, why, needs } = CHECKS[check];
            return (
              <li key={check} title={why[language]}>
                <StateIcon state={state} />
                <span>
                  {rule[language]}{' '}
                  {state === 'skipped' && <span className="hint">({words.needs[needs ?? 'subject']})</span>}
                </span>
              </li>
            );
          })}
      </ul>
    </div>
  );
}

/** A card for each technique. One is open at a time. */
export function Cards({
  outcomes,
  scores,
  actions,
}: {
  outcomes: Outcome[];
  scores: Scores;
  actions: CardActions;
}): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const [opened, setOpened] = useState<Technique>();
  const openCard = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (opened && openCard.current?.scrollIntoView({ block: 'nearest' })), [opened]);
  return (
    <>
      <div className="seo-total">
        {words.total} <b>{averageScore(scores)}</b>
        <span className="spacer" />
        <Button
          look="primary"
          disabled={outcomes.every(({ fixable }) => fixable === 0)}
          onClick={() => actions.fix(words.fixAll.replace('…', ''), CHECK_IDS)}
        >
          {words.fixAll}
        </Button>
      </div>
      <div className="seo-cards">
        {TECHNIQUES.map((technique) => {
          const own = outcomes.filter(({ check }) => CHECKS[check].technique === technique);
          const isOpen = technique === opened;
          const name = TECHNIQUE_NAMES[technique][language];
          return (
            <section key={technique} ref={isOpen ? openCard : undefined} aria-label={name}>
              <button
                type="button"
                className="seo-card-head"
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? undefined : technique)}
              >
                {isOpen ? <ChevronDown /> : <ChevronRight />}
                <b className="spacer">{name}</b>
                <span className="hint">{words.problems(own.reduce((sum, { count }) => sum + count, 0))}</span>
                <span className={`box seo-score tone-${scoreTone(scores[technique])}`}>{scores[technique]}</span>
              </button>
              {isOpen && <CardBody technique={technique} outcomes={own} actions={actions} />}
            </section>
          );
        })}
      </div>
    </>
  );
}
