import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Banner } from '../banners';
import { Crest } from '../crest';
import styles from './battle-line.module.css';

interface StrengthProps {
  readonly soldiers: number;
  readonly brought: number;
}

interface StandardProps extends StrengthProps {
  readonly banner: Banner;
  /** Its strength in words. */
  readonly children: ReactNode;
}

/** An army's crest and name, with a bar of what is left of it. */
export function Standard({ banner, soldiers, brought, children }: StandardProps): ReactElement {
  return (
    <p className={styles.banner} style={{ '--colour': banner.colour } as CSSProperties}>
      <Crest banner={banner} />
      <span className={styles.name}>{banner.name}</span>
      <Strength soldiers={soldiers} brought={brought} />
      <span className={styles.tally}>{children}</span>
    </p>
  );
}

export function Strength({ soldiers, brought }: StrengthProps): ReactElement {
  return (
    <span className={styles.strength}>
      <span style={{ width: `${(100 * soldiers) / Math.max(1, brought)}%` }} />
    </span>
  );
}
