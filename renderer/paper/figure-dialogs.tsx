import { useState, type ReactNode } from 'react';
import { toFailure, type Failure, InputError } from '../../shared/errors.ts';
import { integer, readParam } from '../../shared/params.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Problems } from '../controls/field.tsx';
import { Slider, TextField } from '../controls/fields.tsx';
import { useWords } from '../locales/language.ts';
import { addToReport, copyFigure, PAGE_CENTIMETRES, savePng, type Subject } from './figure.ts';
import type { Shot } from './print.ts';
import { spreadSteps } from './spread-steps.ts';
import { figureWords } from './words.ts';

const STRIP = { min: 2, max: 8, suggested: 4 };

interface FigureDialogProps {
  subject: Subject;
  /** Closes the dialog and does the work. */
  finish: (work: () => Promise<void>) => void;
  onClose: () => void;
}

function readStrip(typed: string, shot: Shot): Subject {
  const numbers = typed
    .normalize('NFKC')
    .split(/[\s,、;]+/)
    .filter(Boolean);
  if (numbers.length < STRIP.min || numbers.length > STRIP.max) {
    throw new InputError({ zh: figureWords.zh.stripHint, en: figureWords.en.stripHint }, 'steps');
  }
  const step = integer({ label: { zh: '步骤号', en: 'A step' }, min: 1, max: shot.trace.steps.length, initial: 1 });
  return { shots: numbers.map((number) => ({ ...shot, index: readParam(step, number, 'steps') - 1 })) };
}

export function StripDialog({
  subject: {
    shots: [shot],
  },
  finish,
  onClose,
}: FigureDialogProps): ReactNode {
  const words = useWords(figureWords);
  const [typed, setTyped] = useState(() =>
    spreadSteps(shot.trace.steps.length, STRIP.suggested)
      .map((index) => index + 1)
      .join(', '),
  );
  const [failure, setFailure] = useState<Failure>();
  const lay = (work: (strip: Subject) => Promise<void>) => (): void => {
    try {
      const strip = readStrip(typed, shot);
      finish(() => work(strip));
    } catch (error) {
      setFailure(toFailure(error));
    }
  };
  return (
    <Dialog title={words.strip} onClose={onClose}>
      <Problems failure={failure}>
        <TextField label={words.stripSteps} name="steps" width={300} value={typed} onChange={setTyped} />
      </Problems>
      <p className="hint">{words.stripHint}</p>
      <div className="row">
        <span className="spacer" />
        <Button onClick={lay(savePng)}>{words.export}</Button>
        <Button look="primary" onClick={lay(addToReport)}>
          {words.add}
        </Button>
      </div>
    </Dialog>
  );
}

export function WidthDialog({ subject, finish, onClose }: FigureDialogProps): ReactNode {
  const words = useWords(figureWords);
  const [centimetres, setCentimetres] = useState(PAGE_CENTIMETRES);
  return (
    <Dialog title={words.copyAtWidth} onClose={onClose}>
      <p className="hint">{words.widthHint}</p>
      <div className="row">
        <Slider
          label={words.width}
          width={260}
          min={4}
          max={25}
          step={0.5}
          value={centimetres}
          onChange={setCentimetres}
        />
        <span className="spacer" />
        <Button look="primary" onClick={() => finish(() => copyFigure(subject, centimetres))}>
          {words.copy}
        </Button>
      </div>
    </Dialog>
  );
}
