import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import './controls.css';

export interface MenuAction {
  label: string;
  run: () => void;
}

interface MenuProps {
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  actions: readonly MenuAction[];
}

export function Menu({ label, icon: Icon, iconOnly, actions }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      <Button
        className="button"
        aria-label={label}
        data-look={iconOnly ? 'quiet' : 'plain'}
        data-icon-only={iconOnly}
      >
        <Icon />
        {!iconOnly && label}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu className="menu">
          {actions.map(({ label, run }) => (
            <MenuItem key={label} id={label} className="menu-item" onAction={run}>
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
