import { type Battle, colourName, type Geography } from '@annales/territorium';
import type { ReactElement, ReactNode } from 'react';
import { Meter } from '../../frame/meter';
import { ColourEmblem, colourOf } from '../map';
import styles from './army.module.css';
import type { Strength } from './record';

export const ROLES = ['invader', 'defender'] as const;
export type Role = (typeof ROLES)[number];

interface ArmyProps {
  readonly geography: Geography;
  /** As the armies met. */
  readonly battle: Battle;
  readonly left: Strength;
  readonly part: Role;
  readonly children?: ReactNode;
}

export function Army({ geography, battle, left, part, children }: ArmyProps): ReactElement {
  const side = battle[part];
  const troops = part === 'invader' ? 'invaders' : 'defenders';
  const lost = battle[troops] - left[troops];
  const stance = battle.fortified ? 'Fortified in' : 'Defending';
  const whereabouts =
    part === 'invader'
      ? `From ${geography.nameOf(battle.from)}`
      : `${stance} ${geography.nameOf(battle.target)}`;
  return (
    <div role="group" aria-label={`${colourName(side)}’s army`} className={styles.army}>
      <div className={styles.head}>
        <ColourEmblem side={side} size={34} />
        <p>
          <b>{colourName(side)}</b> <small>{whereabouts}</small>
        </p>
      </div>
      <p className={styles.strength}>
        <span>
          <b>{left[troops]}</b> of {battle[troops]}
        </span>{' '}
        {lost > 0 && <span className={styles.lost}>{lost} lost</span>}
      </p>
      <Meter share={left[troops] / battle[troops]} colour={colourOf(side)} />
      {children}
    </div>
  );
}
