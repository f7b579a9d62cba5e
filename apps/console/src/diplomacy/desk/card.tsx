import type { ReactElement, ReactNode, Ref } from 'react';
import { CloseButton } from '../../frame/close-button';
import styles from './card.module.css';

interface CardProps {
  readonly ref?: Ref<HTMLElement>;
  readonly emblem?: ReactNode;
  readonly title: string;
  /** Stands at the end of the title's line. */
  readonly actions?: ReactNode;
  readonly onClose?: () => void;
  readonly children?: ReactNode;
}

/** What the map is asking or showing, laid over its foot. */
export function Card({ ref, emblem, title, actions, onClose, children }: CardProps): ReactElement {
  return (
    <section ref={ref} aria-label={title} tabIndex={-1} className={styles.card}>
      <div className={styles.head}>
        {emblem}
        <h2>{title}</h2>
        {actions}
        {onClose && <CloseButton onClick={onClose} />}
      </div>
      {children}
    </section>
  );
}
