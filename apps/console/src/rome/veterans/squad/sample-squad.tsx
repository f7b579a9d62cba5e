import { type Condition, RECRUIT } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import styles from './sample-squad.module.css';
import { SquadRanks } from './squad-ranks';

const AFTER_A_HARD_YEAR: readonly Partial<Condition>[] = [
  { rank: 7 },
  { rank: 4 },
  { rank: 5, health: 6 },
  { rank: 2, health: 5 },
  { rank: 3, health: 4 },
  { rank: 1, health: 3 },
  { rank: 2, health: 2 },
  { rank: 1, health: 1 },
  { health: 0 },
  { morale: 0 },
];
const SQUAD = AFTER_A_HARD_YEAR.map((soldier) => ({ ...RECRUIT, ...soldier }));

export function SampleSquad(): ReactElement {
  return <SquadRanks squad={SQUAD} className={styles.sample} />;
}
