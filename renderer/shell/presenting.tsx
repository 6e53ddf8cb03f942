import { Minimize } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '../controls/button.tsx';
import { useWords } from '../locales/language.ts';
import { useCommand } from './use-command.ts';

/** Presentation mode hides all but the picture, the narration and the player, and enlarges them for a projector. */
const usePresenting = create<{ presenting: boolean }>(() => ({ presenting: false }));

export function present(presenting: boolean): void {
  usePresenting.setState({ presenting });
  document.documentElement.classList.toggle('presenting', presenting);
}

export function LeavePresenting(): ReactNode {
  const { presenting } = usePresenting();
  const label = useWords({ zh: '退出演示（Esc）', en: 'Leave presentation (Esc)' });
  useCommand('present', () => present(!presenting));
  useEffect(() => {
    const leave = ({ key }: KeyboardEvent): unknown => key === 'Escape' && present(false);
    window.addEventListener('keydown', leave);
    return () => window.removeEventListener('keydown', leave);
  }, []);
  return (
    presenting && <Button className="leave-presenting" icon={Minimize} label={label} onClick={() => present(false)} />
  );
}
