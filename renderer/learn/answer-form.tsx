import { useState, type ReactNode } from 'react';
import type { Failure } from '../../shared/errors.ts';
import type { Decision } from '../../shared/trace.ts';
import { Button } from '../controls/button.tsx';
import { Problems } from '../controls/field.tsx';
import { TextField } from '../controls/fields.tsx';
import type { AlgorithmWords } from '../labs/lab.ts';
import { formatNumber } from '../locales/format.ts';
import { useWords } from '../locales/language.ts';
import { labelOf, readAnswer, shuffled, type Answer } from './marking.ts';
import { learnWords } from './words.ts';

const NOT_A_NUMBER: Failure = {
  kind: 'input',
  field: 'answer',
  text: { zh: learnWords.zh.notANumber, en: learnWords.en.notANumber },
};

interface AnswerFormProps {
  decision: Decision;
  algorithmWords: AlgorithmWords;
  seed: number;
  tried: Answer[];
  solved: boolean;
  onAnswer: (answer: Answer) => void;
}

function NumberForm({ solved, tried, onAnswer }: AnswerFormProps): ReactNode {
  const words = useWords(learnWords);
  const [typed, setTyped] = useState('');
  const [failure, setFailure] = useState<Failure>();
  const submit = (event: { preventDefault: () => void }): void => {
    event.preventDefault();
    const answer = readAnswer(typed);
    setFailure(Number.isFinite(answer) ? undefined : NOT_A_NUMBER);
    if (Number.isFinite(answer)) onAnswer(answer);
  };
  return (
    <Problems failure={failure}>
      <form className="row" onSubmit={submit}>
        <TextField
          label={words.answer}
          name="answer"
          width={110}
          value={solved ? formatNumber(Number(tried.at(-1))) : typed}
          onChange={setTyped}
        />
        <Button type="submit" look="primary" disabled={solved}>
          {words.check}
        </Button>
      </form>
    </Problems>
  );
}

/** The way to answer beside the picture: the same candidates as buttons, or a box for a number. */
export function AnswerForm(props: AnswerFormProps): ReactNode {
  const { decision, algorithmWords, seed, tried, solved, onAnswer } = props;
  const words = useWords(learnWords);
  if (decision.kind === 'number') return <NumberForm {...props} />;
  const toneOf = (id: string): string =>
    solved && id === decision.chosen ? 'box tone-done' : tried.includes(id) ? 'box tone-rejected' : '';
  return (
    <>
      <p className="hint pick-hint">{words.pickHint}</p>
      <div className="answers" role="group" aria-label={words.answer}>
        {shuffled(decision.candidates, seed).map((candidate) => (
          <Button key={candidate.id} className={toneOf(candidate.id)} onClick={() => onAnswer(candidate.id)}>
            <span>{labelOf(candidate, algorithmWords)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
