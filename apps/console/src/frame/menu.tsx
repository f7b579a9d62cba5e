import { DropdownMenu } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import bars from '~icons/game-icons/hamburger-menu';
import { Button } from './button';
import { Icon } from './icon';
import styles from './menu.module.css';

interface MenuProps {
  /** What is to be otherwise about the button that opens it. */
  readonly button?: ComponentProps<typeof Button>;
  readonly children: ReactNode;
}

export function Menu({ button, children }: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button variant="quiet" aria-label="Menu" {...button}>
          {button?.children ?? <Icon svg={bars} />}
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={6} collisionPadding={8}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function MenuAction(props: DropdownMenu.DropdownMenuItemProps): ReactElement {
  return <DropdownMenu.Item className={styles.item} {...props} />;
}

export function MenuLink(props: LinkProps): ReactElement {
  return (
    <DropdownMenu.Item className={styles.item} asChild>
      <Link {...props} />
    </DropdownMenu.Item>
  );
}

interface MenuSwitchProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function MenuSwitch({ label, on, onChange }: MenuSwitchProps): ReactElement {
  return (
    <DropdownMenu.CheckboxItem className={styles.setting} checked={on} onCheckedChange={onChange}>
      {label} <strong aria-hidden>{on ? 'On' : 'Off'}</strong>
    </DropdownMenu.CheckboxItem>
  );
}

export function MenuRule(): ReactElement {
  return <DropdownMenu.Separator className={styles.rule} />;
}
