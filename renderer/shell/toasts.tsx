import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import { toFailure } from '../../shared/errors.ts';
import type { Localised } from '../../shared/words.ts';
import { Button } from '../controls/button.tsx';
import { useLanguage } from '../locales/language.ts';

interface Toast {
  text: Localised;
  problem?: boolean;
  action?: { label: Localised; run: () => void };
}

const SHOWN_MS = 5000;
const PROBLEM_SHOWN_MS = 15_000;
const DISMISS: Localised = { zh: '关闭提示', en: 'Dismiss' };

const useToast = create<{ toast?: Toast }>(() => ({}));
let timer: number | undefined;

function dismiss(): void {
  useToast.setState({ toast: undefined });
}

export function showToast(toast: Toast): void {
  useToast.setState({ toast });
  clearTimeout(timer);
  timer = window.setTimeout(dismiss, toast.problem ? PROBLEM_SHOWN_MS : SHOWN_MS);
}

/** For `.catch(showFailure)` on work that a click started. */
export function showFailure(error: unknown): void {
  const { kind, text } = toFailure(error);
  if (kind !== 'cancelled') showToast({ text, problem: true });
}

export function Toasts(): ReactNode {
  const toast = useToast((state) => state.toast);
  const language = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  // Shown again for each message, which puts it above any open dialog.
  useEffect(() => {
    box.current?.togglePopover(false);
    box.current?.togglePopover(true);
  }, [toast]);
  const act = (): void => {
    dismiss();
    toast?.action?.run();
  };
  return (
    <div ref={box} className="toasts" popover="manual" aria-live="polite">
      {toast && (
        <div className={toast.problem ? 'toast problem' : 'toast'} role={toast.problem ? 'alert' : undefined}>
          {toast.problem ? <CircleAlert /> : <CircleCheck />}
          <span>{toast.text[language]}</span>
          {toast.action && <Button onClick={act}>{toast.action.label[language]}</Button>}
          <Button look="quiet" icon={X} label={DISMISS[language]} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
