import { formatWhole } from '@annales/engine';
import type { BattleSide } from '@annales/rome';
import { clsx } from 'clsx';
import { type CSSProperties, memo, type ReactElement } from 'react';
import flag from '~icons/game-icons/flying-flag';
import skull from '~icons/game-icons/death-skull';
import { Icon } from '../../../frame/icon';
import { UnitIcon } from '../../units/unit-icon';
import type { BattleRecord } from '../record';
import styles from './battle-line.module.css';
import type { Beat } from './beats';
import { Standard, Strength } from './standard';
import { armyAt, type Bearing, type UnitTroop, unitsAt } from './troops';

const SIGNS_OF_THE_GONE: Readonly<Partial<Record<Bearing, string>>> = { routed: flag, destroyed: skull };

/** The more units there are, the less each card shows. Both lines are drawn to one scale. */
function scaleOf({ battle }: BattleRecord): string {
  const most = Math.max(battle.attacker.units.length, battle.defender.units.length);
  if (most <= 5) return 'band';
  if (most <= 12) return 'army';
  if (most <= 30) return 'host';
  return most <= 90 ? 'horde' : 'multitude';
}

interface BattleLineProps {
  readonly record: BattleRecord;
  readonly beat: Beat;
  readonly side: BattleSide;
}

export function BattleLine({ record, beat, side }: BattleLineProps): ReactElement {
  const banner = record.banners[side];
  const scale = scaleOf(record);
  const army = armyAt(beat, side, record);
  const units = unitsAt(beat, side, record);
  const inTheField = beat.armies[side].filter(({ fate }) => fate === 'standing').length;
  return (
    <div className={clsx(styles.line, styles[side])} style={{ '--colour': banner.colour } as CSSProperties}>
      <Standard banner={banner} soldiers={army.soldiers} brought={army.brought}>
        <b>{formatWhole(army.soldiers)}</b> men · <b>{inTheField}</b>/{units.length} units
      </Standard>
      <ul aria-label={banner.name} className={styles.cards} data-scale={scale}>
        {units.map((troop) => (
          <Card
            key={troop.unit.id}
            {...troop}
            bare={scale === 'multitude'}
            fighting={troop.unit.id === beat.pair?.[side]}
          />
        ))}
      </ul>
    </div>
  );
}

interface CardProps extends UnitTroop {
  readonly fighting: boolean;
  /** Too small for anything but its colour. */
  readonly bare: boolean;
}

/** Memoised, because a beat changes two or three cards out of as many as a thousand. */
const Card = memo(function Card({ fighting, bare, ...troop }: CardProps): ReactElement {
  const { unit, label, soldiers, brought, casualties, bearing } = troop;
  const description = `${label}: ${soldiers} of ${brought}, ${bearing}`;
  const gone = SIGNS_OF_THE_GONE[bearing];
  return (
    <li
      aria-label={description}
      title={description}
      data-bearing={bearing}
      className={clsx(styles.card, fighting && styles.fighting, casualties > 0 && styles.struck)}
    >
      {bare ? (
        <span className={styles.sign} />
      ) : (
        <>
          <span className={styles.sign}>{gone ? <Icon svg={gone} /> : <UnitIcon unit={unit} />}</span>
          <span className={styles.label}>{label}</span>
          <span className={styles.soldiers}>{formatWhole(soldiers)}</span>
          <Strength soldiers={soldiers} brought={brought} />
        </>
      )}
    </li>
  );
});
