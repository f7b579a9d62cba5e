import { capitalised } from '@annales/engine';
import { FULL_HEALTH, isServing, rankName, type Soldier, stateOf } from '@annales/rome/veterans';
import type { ReactElement, ReactNode } from 'react';
import { healthWords, SoldierFigure } from '../squad';
import styles from './roll.module.css';

interface SoldierRowProps {
  readonly name: string;
  readonly soldier: Soldier;
  readonly open: boolean;
  readonly onToggle: () => void;
  /** Shown while it is open. */
  readonly children: ReactNode;
}

export function SoldierRow({ name, soldier, open, onToggle, children }: SoldierRowProps): ReactElement {
  const { rank, health, morale, endurance } = soldier;
  const figures = { Health: `${health} of ${FULL_HEALTH}`, Morale: `${morale}%`, Endurance: `${endurance}%` };
  return (
    <li className={styles.soldier}>
      <button type="button" className={styles.line} aria-expanded={open} onClick={onToggle}>
        <SoldierFigure soldier={soldier} decorative />
        <span className={styles.who}>
          <strong>{name}</strong>{' '}
          <span>
            {rankName(rank)}
            {stateOf(soldier) === 'hospitalised' && `, ${healthWords(soldier)}`}
          </span>
        </span>{' '}
        {isServing(soldier) ? (
          <span className={styles.figures}>
            {Object.entries(figures).map(([label, figure]) => (
              <span key={label}>
                {label} <b>{figure}</b>{' '}
              </span>
            ))}
          </span>
        ) : (
          <span className={styles.fate}>{capitalised(healthWords(soldier))}</span>
        )}
      </button>
      {open && <div className={styles.service}>{children}</div>}
    </li>
  );
}
