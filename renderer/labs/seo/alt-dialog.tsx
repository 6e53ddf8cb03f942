import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listQuestions } from '../../../shared/api/seo.ts';
import { CHECKS, type CheckId } from '../../../shared/labs/seo/checks.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Checkbox, TextField } from '../../controls/fields.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { useLanguage } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import type { FixRequest } from './fix-dialog.tsx';
import { useWorkshop } from './state.ts';
import { WORDS } from './words.ts';

interface AltDialogProps {
  check: CheckId;
  review: (request: FixRequest) => void;
  close: () => void;
}

/** The app cannot see what a picture shows, so the student words its alt text. An empty text means decorative. */
export function AltDialog({ check, review, close }: AltDialogProps): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { copy, settings } = useWorkshop();
  const { value: questions, failure } = useCall(listQuestions, { copy, settings, check });
  const [answers, setAnswers] = useState(new Map<string, string>());
  const title = CHECKS[check].fix[language];
  const answer = (id: string, text: string | undefined): void => {
    const others = [...answers].filter(([other]) => other !== id);
    setAnswers(new Map(text === undefined ? others : [...others, [id, text]]));
  };
  const submit = (): void => {
    close();
    review({ title, checks: [check], words: [...answers].map(([id, text]) => ({ id, text: text.trim() })) });
  };
  return (
    <Dialog title={title} onClose={close}>
      <div className="seo-dialog">
        <div className="seo-questions">
          {!questions && (failure ? <Placeholder problem title={failure.text[language]} /> : <Loading />)}
          {questions?.map(({ id, file, src, image }) => (
            <div key={id} className="seo-question">
              {image ? <img src={image} alt="" /> : <ImageOff />}
              <span className="hint ellipsis">{`${file} · ${src}`}</span>
              <div className="row">
                <TextField
                  grow
                  hideLabel
                  label={words.altOf(src)}
                  value={answers.get(id) ?? ''}
                  onChange={(text) => answer(id, text || undefined)}
                />
                {check !== 'anchor-empty' && (
                  <Checkbox
                    label={words.decorative}
                    value={answers.get(id) === ''}
                    onChange={(is) => answer(id, is ? '' : undefined)}
                  />
                )}
              </div>
            </div>
          ))}
        </div>
        <div className="row">
          <span className="hint spacer">{words.altHint}</span>
          <Button look="primary" disabled={answers.size === 0} onClick={submit}>
            {words.review}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
