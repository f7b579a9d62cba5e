import { formatWhole } from '@annales/engine';
import { type BasicGoal, type Goal, goalTitle, type Standing } from '@annales/rome';
import type { ReactElement } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import temple from '~icons/game-icons/greek-temple';
import coins from '~icons/game-icons/two-coins';
import { Icon } from '../../frame/icon';
import { Meter } from '../../frame/meter';
import { GOAL_DEMANDS } from './demands';
import styles from './goal-tree.module.css';

const ICONS: Readonly<Record<BasicGoal, string>> = { CONQUEST: swords, TREASURY: coins, WEALTH: temple };

interface GoalTreeProps {
  readonly goal: Goal;
  readonly standing: Standing;
}

export function GoalTree({ goal, standing }: GoalTreeProps): ReactElement {
  if ('subgoals' in goal) {
    return (
      <div>
        <p className={styles.connective}>
          {goal.goal === 'AND' ? 'All of these at once' : 'Any one of these'}
        </p>
        <ul className={styles.branches}>
          {goal.subgoals.map((subgoal) => (
            <li key={goalTitle(subgoal)}>
              <GoalTree goal={subgoal} standing={standing} />
            </li>
          ))}
        </ul>
      </div>
    );
  }
  const { has, needs } = standing.measures[goal.goal];
  return (
    <div className={styles.leaf}>
      <span>
        <Icon svg={ICONS[goal.goal]} /> <strong>{goalTitle(goal)}:</strong> {GOAL_DEMANDS[goal.goal]}
      </span>
      <Meter share={has / needs} colour={has >= needs ? 'var(--gain)' : undefined} />
      <small>{has >= needs ? 'Met' : `${formatWhole(has)} of ${formatWhole(needs)}`}</small>
    </div>
  );
}
