import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Tabs } from '../controls/tabs.tsx';
import { Facts, Section } from '../figures/facts.tsx';
import { PickingContext, type Picking } from '../figures/pickable.tsx';
import type { AlgorithmView, Frame } from '../labs/lab.ts';
import type { Located } from '../labs/registry.ts';
import { localise, useLanguage, useWords } from '../locales/language.ts';
import { Boundary } from '../shell/boundary.tsx';
import { Explained } from './glossary.tsx';
import { Pseudocode } from './pseudocode.tsx';
import { Understanding } from './understanding.tsx';
import { playerWords } from './words.ts';

type SideTab = 'state' | 'result' | 'principle' | 'understanding';

const useSideTab = create<{ tab: SideTab }>(() => ({ tab: 'state' }));

export function showSideTab(tab: SideTab): void {
  useSideTab.setState({ tab });
}

function Result({ view, frame }: { view: AlgorithmView; frame: Frame | undefined }): ReactNode {
  const language = useLanguage();
  if (frame?.result === undefined) return <p className="hint">{playerWords[language].noResult}</p>;
  return (
    <>
      <Facts
        facts={view.summary(frame.result).map(({ label, value }) => [label[language], localise(value, language)])}
      />
      {view.ResultPanel && <view.ResultPanel {...frame} result={frame.result} />}
    </>
  );
}

function Principle({ located: { lab, view } }: { located: Located }): ReactNode {
  const words = useWords(playerWords);
  return (
    <div className="principle">
      {useWords(view.words).principle.map((paragraph) => (
        <p key={paragraph}>
          <Explained text={paragraph} glossary={lab.glossary} />
        </p>
      ))}
      {view.basis === 'reconstruction' && <p className="hint">{words.reconstruction}</p>}
      {view.references.length > 0 && (
        <Section title={words.references}>
          <ol className="references">
            {view.references.map((reference) => (
              <li key={reference}>{reference}</li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}

interface SidePanelProps {
  located: Located;
  frame: Frame | undefined;
  picking: Picking;
}

export function SidePanel({ located, frame, picking }: SidePanelProps): ReactNode {
  const words = useWords(playerWords);
  const { view } = located;
  const tab = useSideTab((state) => state.tab);
  const contents: Record<SideTab, ReactNode> = {
    state: view.StatePanel && frame && <view.StatePanel {...frame} />,
    result: <Result view={view} frame={frame} />,
    principle: <Principle located={located} />,
    understanding: <Understanding view={view} />,
  };
  const tabs = (Object.keys(contents) as SideTab[])
    .filter((id) => id !== 'state' || view.StatePanel)
    .map((id) => ({
      id,
      title: words[id],
      content: (
        <Boundary key={view.algorithm.id} resetOn={frame}>
          <PickingContext value={picking}>{contents[id]}</PickingContext>
        </Boundary>
      ),
    }));
  return (
    <aside className="side-panel card">
      <Pseudocode view={view} line={frame?.step.line} />
      <Tabs label={words.details} tabs={tabs} selected={tab} onSelect={showSideTab} />
    </aside>
  );
}
