import { memo, type ReactElement } from 'react';
import { Cartouche } from '../../map';
import styles from './cartouches.module.css';

/** In the empty Sahara. */
const TITLE_BOX = { left: 60, top: 1054, width: 400, height: 178 };

export const Title = memo(function Title(): ReactElement {
  return (
    <Cartouche box={TITLE_BOX}>
      <p className={styles.title} aria-hidden>
        <span className={styles.orbis}>Orbis</span>
        <span className={styles.terrarum}>Terrarum</span>
        <svg width={300} height={8}>
          <path d="M0 4H140M160 4H300" stroke="var(--ink)" strokeWidth={0.7} />
          <path d="M144 4L150 0.5L156 4L150 7.5Z" fill="var(--accent)" />
        </svg>
        <i>The nations about the Inner Sea</i>
        <span className={styles.date}>200 BC</span>
      </p>
    </Cartouche>
  );
});
