import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ButtonLink } from './button';
import styles from './page.module.css';
import { TabTitle } from './tab-title';

interface PageProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly back?: { readonly to: string; readonly label: string };
  readonly size?: 'narrow' | 'wide';
  /** A class that lays another map under the leaf, by setting `--world`. */
  readonly backdrop?: string;
  readonly children?: ReactNode;
}

const MAIN_MENU = { to: '/', label: 'Main menu' };

/** A leaf of the atlas. */
export function Page({
  title,
  subtitle,
  back = MAIN_MENU,
  size = 'wide',
  backdrop,
  children,
}: PageProps): ReactElement {
  return (
    <div className={clsx(styles.desk, backdrop)}>
      <TabTitle>{title}</TabTitle>
      <main className={clsx(styles.leaf, styles[size])}>
        <header className={styles.head}>
          <ButtonLink variant="quiet" size="small" className={styles.back} to={back.to}>
            <span aria-hidden>‹</span> {back.label}
          </ButtonLink>
          <h1>{title}</h1>
          {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
          <Flourish />
        </header>
        {children}
      </main>
    </div>
  );
}

export function Flourish(): ReactElement {
  return <span aria-hidden className={styles.flourish} />;
}
