import { type Condition, isServing, rankName } from '@annales/rome/veterans';
import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import { describeSquad } from './describe';
import { SoldierFigure } from './soldier-figure';
import styles from './squad-ranks.module.css';

interface SquadRanksProps {
  readonly squad: readonly Condition[];
  /** May set `--figure-width`. */
  readonly className?: string;
}

/** A squad in line: one picture to a screen reader, and a span, so that it may stand inside a button. */
export const SquadRanks = memo(function SquadRanks({ squad, className }: SquadRanksProps): ReactElement {
  const highest = Math.max(0, ...squad.filter(isServing).map(({ rank }) => rank));
  const seniority = highest > 0 ? `; highest rank ${rankName(highest)}` : '';
  return (
    <span role="img" aria-label={describeSquad(squad) + seniority} className={clsx(styles.ranks, className)}>
      {squad.map((soldier, place) => (
        <SoldierFigure key={place} soldier={soldier} decorative />
      ))}
    </span>
  );
});
