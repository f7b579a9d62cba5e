import { formatWhole } from '@annales/engine';
import { soldiersIn } from '@annales/rome';
import type { ReactElement, ReactNode } from 'react';
import { Crest } from '../crest';
import type { LossesProps } from '../presentation';
import styles from './losses.module.css';

/** An army's total, over whatever is told of its units. */
export function ArmyLosses(props: LossesProps & { readonly children: ReactNode }): ReactElement {
  const { record, side, children } = props;
  const banner = record.banners[side];
  const brought = soldiersIn(record.battle[side].units);
  return (
    <div role="group" aria-label={`Losses of the ${banner.name}`} className={styles.losses}>
      <p className={styles.total}>
        <Crest banner={banner} />
        <span className={styles.name}>{banner.name}</span>
        <span>
          lost <b>{formatWhole(brought - soldiersIn(record.ending[side]))}</b> of {formatWhole(brought)}
        </span>
      </p>
      {children}
    </div>
  );
}
