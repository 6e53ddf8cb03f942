import { createContext, createElement, use, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';

export interface Picking {
  selected?: string;
  /** In an exercise, the ids that may be the answer. Nothing else can be picked then. */
  candidates?: ReadonlySet<string>;
  pick?: (id: string) => void;
}

export const PickingContext = createContext<Picking>({});

/** For pictures that cannot wrap their parts in `Pickable`, such as a page in a frame. */
export function usePicking(): Picking {
  return use(PickingContext);
}

interface PickableProps {
  id: string;
  /** What a screen reader calls it. */
  label: string;
  as?: 'g' | 'span' | 'div';
  className?: string;
  style?: CSSProperties;
  transform?: string;
  children: ReactNode;
}

/** A part of a picture that a click or a key selects or, in an exercise, gives as the answer. */
export function Pickable({ id, label, as = 'span', className = '', children, ...rest }: PickableProps): ReactNode {
  const { selected, candidates, pick } = usePicking();
  if (!pick || (candidates && !candidates.has(id))) return createElement(as, { className, ...rest }, children);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && !(event.key === ' ' && candidates)) return;
    event.preventDefault();
    pick(id);
  };
  return createElement(
    as,
    {
      ...rest,
      className: `pickable ${candidates ? 'candidate ' : ''}${className}`,
      role: 'button',
      tabIndex: 0,
      'aria-label': label,
      'aria-pressed': candidates ? undefined : selected === id,
      'data-pick': id,
      onClick: () => pick(id),
      onKeyDown,
    },
    children,
  );
}
