import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Flourish } from '../../frame/page';
import page from '../../frame/page.module.css';
import { TabTitle } from '../../frame/tab-title';
import styles from './leaf.module.css';

interface LeafProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly size?: 'narrow' | 'wide';
  readonly children: ReactNode;
}

/** A leaf of the atlas, under the Arena's bar. */
export function Leaf({ title, subtitle, size = 'narrow', children }: LeafProps): ReactElement {
  return (
    <div className={styles.desk}>
      <TabTitle>{title}</TabTitle>
      <div className={clsx(page.leaf, page[size])}>
        <div className={page.head}>
          <h1>{title}</h1>
          {subtitle && <p className={page.subtitle}>{subtitle}</p>}
          <Flourish />
        </div>
        {children}
      </div>
    </div>
  );
}

/** Side by side, where there is room. */
export function Columns({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.columns}>{children}</div>;
}
