import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from '../frame/button';
import { Icon } from '../frame/icon';
import styles from './toolbar.module.css';

export function Toolbar({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label="Tools" className={styles.toolbar}>
      {children}
    </div>
  );
}

interface ToolProps extends ComponentProps<'button'> {
  readonly icon: string;
  /** Why it cannot be used, if it cannot. */
  readonly obstacle?: string;
}

export function Tool({ icon, obstacle, title, children, ...rest }: ToolProps): ReactElement {
  return (
    <span className={styles.tool}>
      <Button
        size="small"
        disabled={obstacle !== undefined}
        aria-description={obstacle}
        title={obstacle ? undefined : title}
        {...rest}
      >
        <Icon svg={icon} /> {children}
      </Button>
      {obstacle && <span className={styles.obstacle}>{obstacle}</span>}
    </span>
  );
}
