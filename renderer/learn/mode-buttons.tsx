import { Columns2, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, type ButtonProps } from '../controls/button.tsx';
import { useWords } from '../locales/language.ts';
import type { Mode, Session } from '../player/session.ts';
import { learnWords } from './words.ts';

export function ModeButtons({ session }: { session: Session }): ReactNode {
  const words = useWords(learnWords);
  const current = useStore(session.mode, ({ mode }) => mode);
  const ready = useStore(session.runs, ({ trace }) => trace !== undefined);
  const toggle = (mode: Mode): ButtonProps => ({
    'aria-pressed': current === mode,
    disabled: !ready,
    onClick() {
      session.cursor.setState({ playing: false });
      session.mode.setState({ mode: current === mode ? 'play' : mode, against: undefined });
    },
  });
  return (
    <>
      <Button icon={Columns2} {...toggle('compare')}>
        {words.compare}
      </Button>
      <Button icon={Hand} {...toggle('exercise')}>
        {words.exercise}
      </Button>
    </>
  );
}
