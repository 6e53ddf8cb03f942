import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../locales/language.ts';

interface PlaceholderProps {
  icon?: LucideIcon;
  title: string;
  problem?: boolean;
  children?: ReactNode;
}

/** Fills a space that is empty or has failed, and says why. */
export function Placeholder({ icon: Icon, title, problem, children }: PlaceholderProps): ReactNode {
  return (
    <div className="placeholder" role={problem ? 'alert' : undefined}>
      {Icon && <Icon />}
      <b>{title}</b>
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="placeholder loading" aria-busy>
      <LoaderCircle />
      {useWords({ zh: '正在准备…', en: 'Getting ready…' })}
    </div>
  );
}
