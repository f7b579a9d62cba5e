import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './section.module.css';

interface SectionProps {
  readonly title: string;
  readonly level?: 2 | 3;
  /** Stands at the end of the title's rule. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, level = 3, aside, children }: SectionProps): ReactElement {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <section className={styles.section} aria-labelledby={id} tabIndex={-1}>
      <div className={styles.head}>
        <Heading id={id}>{title}</Heading>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Note({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className={styles.note}>{children}</p>;
}
