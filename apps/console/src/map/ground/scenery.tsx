import type { Feature } from '@annales/atlas/generated';
import { memo, type ReactElement } from 'react';
import { patchesOf } from './figures';
import styles from './ground.module.css';

/** Mountains, hills and woods. They are drawn as lines, and so stay sharp at any zoom. */
export const Scenery = memo(function Scenery({ features }: { features: readonly Feature[] }): ReactElement {
  return (
    <g className={styles.scenery}>
      {patchesOf(features).map(({ key, kind, body, shade }) => (
        <g key={key} className={styles[kind]}>
          <path d={body} />
          <path d={shade} className={styles.shade} />
        </g>
      ))}
    </g>
  );
});
