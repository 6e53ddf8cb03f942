import { createContext, use, useEffect, useId, useState, type ReactNode } from 'react';
import type { Failure } from '../../shared/errors.ts';
import { useLanguage } from '../locales/language.ts';

interface Problem {
  failure?: Failure;
  /** Called by the field that shows the failure. */
  claim?: (claimed: boolean) => void;
}

const ProblemContext = createContext<Problem>({});

/** Shows a failure at the field inside that it names or, if there is none, in a banner below. */
export function Problems({ failure, children }: { failure: Failure | undefined; children: ReactNode }): ReactNode {
  const [claimed, claim] = useState(false);
  const language = useLanguage();
  return (
    <ProblemContext value={{ failure, claim }}>
      {children}
      {failure && !claimed && (
        <div className="banner problem" role="alert">
          {failure.text[language]}
        </div>
      )}
    </ProblemContext>
  );
}

export interface FieldProps {
  label: string;
  /** The `field` of the input errors that belong here. */
  name?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Takes the room that is left in its row. */
  grow?: boolean;
  width?: number;
}

export interface ControlProps {
  id: string;
  name: string | undefined;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

/** A label, a control and its error message. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, name, hideLabel, grow, width, children } = props;
  const id = useId();
  const language = useLanguage();
  const { failure, claim } = use(ProblemContext);
  const wrong = name !== undefined && failure?.field === name;
  useEffect(() => {
    if (!wrong) return;
    claim?.(true);
    return () => claim?.(false);
  }, [wrong, claim]);

  return (
    <div className={grow ? 'field grow' : 'field'}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <div className="field-control" style={{ width }}>
        {children({
          id,
          name,
          'aria-invalid': wrong || undefined,
          'aria-describedby': wrong ? `${id}-error` : undefined,
        })}
        {wrong && (
          <div id={`${id}-error`} className="field-error" role="alert">
            {failure.text[language]}
          </div>
        )}
      </div>
    </div>
  );
}
