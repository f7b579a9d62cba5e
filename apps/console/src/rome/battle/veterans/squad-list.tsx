import type { Combatant } from '@annales/rome';
import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../../frame/button';
import { UnitIcon } from '../../units/unit-icon';
import type { LossesProps } from '../presentation';
import styles from './squad-list.module.css';

/** Every squad is ten drawings, and an army may have five hundred. */
const AT_FIRST = 12;
const AT_A_TIME = 100;

interface SquadListProps {
  readonly units: readonly Combatant[];
  /** Of each row. */
  readonly className?: string;
  readonly children: (unit: Combatant) => ReactNode;
}

export function SquadList({ units, className, children }: SquadListProps): ReactElement {
  const [shown, setShown] = useState(AT_FIRST);
  const unseen = units.length - shown;
  return (
    <>
      <ul className={styles.squads}>
        {units.slice(0, shown).map((unit) => (
          <li key={unit.id} className={clsx(styles.squad, className)}>
            {children(unit)}
          </li>
        ))}
      </ul>
      {unseen > 0 && (
        <div className={styles.more}>
          <Button size="small" onClick={() => setShown(shown + AT_A_TIME)}>
            Show {Math.min(unseen, AT_A_TIME)} more
          </Button>
        </div>
      )}
    </>
  );
}

export function SquadName({ record, side, unit }: LossesProps & { readonly unit: Combatant }): ReactElement {
  return (
    <span className={styles.name}>
      <span style={{ color: record.banners[side].colour }}>
        <UnitIcon unit={unit} />
      </span>
      <bdi>{record.labelOf(unit.id)}</bdi>
    </span>
  );
}
