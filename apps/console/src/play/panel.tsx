import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { CloseButton } from '../frame/close-button';
import styles from './panel.module.css';

interface PanelProps {
  readonly emblem: ReactNode;
  readonly title: string;
  readonly subtitle: ReactNode;
  /** It has nothing beneath it, so only a sheet over the map can be closed. */
  readonly permanent?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Panel({ emblem, title, subtitle, permanent, onClose, children }: PanelProps): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Whatever had the focus went with the last panel, and the keyboard must not lose its place.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section className={styles.panel} aria-labelledby={id}>
      <div className={styles.head}>
        {emblem}
        <div className={styles.names}>
          <h2 ref={heading} id={id} tabIndex={-1}>
            {title}
          </h2>
          <p>{subtitle}</p>
        </div>
        <div className={clsx(permanent && styles.sheetOnly)}>
          <CloseButton label="Close the panel" onClick={onClose} />
        </div>
      </div>
      <div className={styles.body} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
