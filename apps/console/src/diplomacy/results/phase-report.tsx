import { type Board, type PhaseResults, provinceOf, Reasons, type Result } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Unseen } from '../../frame/visually-hidden';
import { nameIn, UnitToken } from '../map';
import styles from './results.module.css';
import { isSetback } from './summary';

interface PhaseReportProps {
  readonly board: Board;
  readonly phase: PhaseResults;
  readonly reader?: string;
  readonly only?: (result: Result) => boolean;
  /** With it, each result can be chosen, to be found on the map. */
  readonly onPoint?: (province: string) => void;
}

/** Orders, and what came of each, power by power. The reader's come first. */
export function PhaseReport({
  board,
  phase,
  reader,
  only = () => true,
  onPoint,
}: PhaseReportProps): ReactElement | null {
  const reasons = new Reasons(board, phase.results, reader);
  const rankOf = ({ unit }: Result): number =>
    unit.power === reader ? -1 : board.powers.findIndex(({ id }) => id === unit.power);
  const results = phase.results.filter(only).sort((one, other) => rankOf(one) - rankOf(other));
  if (results.length === 0) return null;
  return (
    <ul>
      {results.map((result) => {
        const { unit } = result;
        const line = (
          <>
            <UnitToken power={unit.power} kind={unit.kind} size={22} />
            <span>
              <Unseen>{nameIn(board, unit.power)}: </Unseen>
              {reasons.order(result)} <small>{reasons.outcome(result)}</small>
            </span>
          </>
        );
        return (
          <li
            key={`${unit.power} ${unit.at}`}
            className={styles.result}
            data-setback={isSetback(result) || undefined}
          >
            {onPoint ? (
              <button type="button" onClick={() => onPoint(provinceOf(unit.at))}>
                {line}
              </button>
            ) : (
              <div>{line}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
