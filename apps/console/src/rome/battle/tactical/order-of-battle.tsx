import { counted } from '@annales/engine';
import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import { Section } from '../../../frame/section';
import { UnitIcon } from '../../units/unit-icon';
import type { RecordProps } from '../presentation';
import { gridOf } from './grid';
import { mindName } from './looks';
import styles from './working.module.css';

interface OrderOfBattleProps extends RecordProps {
  readonly onFollow: (figure: number) => void;
}

/** How each unit took the field. Choosing one follows its first figure. */
export function OrderOfBattle({ record, onFollow }: OrderOfBattleProps): ReactElement {
  const { figures } = gridOf(record);
  return (
    <div className={styles.armies}>
      {BATTLE_SIDES.map((side) => (
        <Section key={side} title={record.banners[side].name}>
          <ul className={styles.units}>
            {record.battle[side].units.map((unit) => {
              const own = figures.filter((figure) => figure.unit === unit.id);
              const [first] = own;
              if (!first) return null;
              return (
                <li key={unit.id}>
                  <button type="button" onClick={() => onFollow(figures.indexOf(first))}>
                    <span style={{ color: record.banners[side].colour }}>
                      <UnitIcon unit={unit} />
                    </span>
                    <bdi>{record.labelOf(unit.id)}</bdi>
                    <small>
                      {counted(own.length, 'figure')} · {mindName(first)}
                    </small>
                  </button>
                </li>
              );
            })}
          </ul>
        </Section>
      ))}
    </div>
  );
}
