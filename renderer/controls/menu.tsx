import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as Trigger, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

export interface Action {
  label: string;
  icon?: LucideIcon;
  run: () => void;
}

interface ActionMenuProps {
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  disabled?: boolean;
  actions: Action[];
}

/** A button that opens a list of actions. */
export function ActionMenu({ label, icon: Icon, iconOnly, disabled, actions }: ActionMenuProps): ReactNode {
  return (
    <MenuTrigger>
      <Trigger
        className={iconOnly ? 'button plain icon-only' : 'button plain'}
        aria-label={label}
        isDisabled={disabled}
      >
        <Icon />
        {!iconOnly && label}
      </Trigger>
      <Popover className="popover" placement="bottom end">
        <Menu className="menu">
          {actions.map(({ label: name, icon: ItemIcon, run }) => (
            <MenuItem key={name} textValue={name} onAction={run}>
              {ItemIcon && <ItemIcon />}
              {name}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
