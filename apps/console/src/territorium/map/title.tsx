import type { GeneratedPlate } from '@annales/atlas/generated';
import { memo, type ReactElement } from 'react';
import { Cartouche } from '../../map';
import styles from './title.module.css';

export const Title = memo(function Title({
  plate,
  seed,
}: {
  plate: GeneratedPlate;
  seed: string;
}): ReactElement {
  return (
    <Cartouche box={plate.title}>
      <p className={styles.title} aria-hidden>
        Territorium
        <i>A land of {plate.labels.length} territories</i>
        <span className={styles.seed}>
          <i>Map</i> {seed}
        </span>
      </p>
    </Cartouche>
  );
});
