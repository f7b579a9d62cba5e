import { type Board, Geography, type PhaseResults } from '@annales/diplomacy';
import {
  awardInWords,
  isWasted,
  powerUpInWords,
  type PowerUpKind,
  powerUpOutcome,
} from '@annales/diplomacy/extras';
import type { ReactElement, ReactNode } from 'react';
import results from '../results/results.module.css';
import { PowerUpIcon } from './power-up-icon';
import styles from './power-ups.module.css';

interface PowerUpReportProps {
  readonly board: Board;
  readonly phase: Pick<PhaseResults, 'spent' | 'earned'>;
  readonly reader?: string;
}

/** The power-ups that a phase spent, with what came of each, and those that it gave. */
export function PowerUpReport({ board, phase, reader }: PowerUpReportProps): ReactElement | null {
  const { spent = [], earned = [] } = phase;
  if (spent.length + earned.length === 0) return null;
  return (
    <ul aria-label="Power-ups">
      {spent.map((result) => {
        const { power, powerUp } = result;
        return (
          <Line key={`${power} ${powerUp.kind}`} kind={powerUp.kind} isSetback={isWasted(result)}>
            {Geography.of(board).power(power).name}: {powerUpInWords(board, powerUp)}{' '}
            <small>{powerUpOutcome(board, result)}</small>
          </Line>
        );
      })}
      {earned.map((award) => (
        <Line key={award.power} kind={award.kind} isSetback={false}>
          {awardInWords(board, award, reader)}
        </Line>
      ))}
    </ul>
  );
}

interface LineProps {
  readonly kind: PowerUpKind;
  readonly isSetback: boolean;
  readonly children: ReactNode;
}

function Line({ kind, isSetback, children }: LineProps): ReactElement {
  return (
    <li className={results.result} data-setback={isSetback || undefined}>
      <div>
        <span className={styles.sign}>
          <PowerUpIcon kind={kind} />
        </span>
        <span>{children}</span>
      </div>
    </li>
  );
}
