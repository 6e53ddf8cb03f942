import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string;
}

export function Button({
  look = 'plain',
  icon: Icon,
  label,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look} ${children ? '' : 'icon-only'} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
